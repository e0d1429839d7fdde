package dev.vigil.agent.internal.board;

import dev.vigil.agent.AiActor;
import org.jspecify.annotations.Nullable;

/** A blackboard entry that points at an actor. Those of one actor form a list. */
final class ActorRef {
    Board board;
    Column column;
    AiActor actor;

    @Nullable
    ActorRef previous;

    @Nullable
    ActorRef next;

    ActorRef(Board board, Column column, AiActor actor) {
        this.board = board;
        this.column = column;
        this.actor = actor;
    }
}
