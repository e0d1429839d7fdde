package dev.vigil.agent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A blackboard entry that points at an actor. The actor lists these, so that removing it need not search every board. */
final class ActorRef {
    Board board;
    Column column;
    AiActor actor;

    @Nullable
    ActorRef previous;

    @Nullable
    ActorRef next;

    private ActorRef(Board board, Column column, AiActor actor) {
        this.board = board;
        this.column = column;
        this.actor = actor;
    }

    /** A world's entries, reused so that setting a key does not allocate. */
    static final class Pool {
        // By owner and name, since the order in which keys were set is not saved.
        private static final Comparator<Entry> STABLE_ORDER = Comparator.<Entry>comparingInt(
                        entry -> entry.board.agent == null ? -1 : entry.board.agent.position)
                .thenComparing(entry -> entry.board.squad == null ? "" : entry.board.squad.name())
                .thenComparing(entry -> entry.column.name);

        private record Entry(Board board, Column column) {}

        private @Nullable ActorRef free;

        ActorRef link(Board board, Column column, AiActor actor) {
            ActorRef ref = free == null ? new ActorRef(board, column, actor) : free;
            free = ref.next;
            ref.board = board;
            ref.column = column;
            ref.actor = actor;
            ref.previous = null;
            ref.next = actor.referrers;
            if (ref.next != null) {
                ref.next.previous = ref;
            }
            actor.referrers = ref;
            return ref;
        }

        void unlink(ActorRef ref) {
            if (ref.previous == null) {
                ref.actor.referrers = ref.next;
            } else {
                ref.previous.next = ref.next;
            }
            if (ref.next != null) {
                ref.next.previous = ref.previous;
            }
            ref.next = free;
            free = ref;
        }

        /** The spare entries still point at the boards and actors that they last served. */
        void compact() {
            free = null;
        }

        /** Unsets every key that points at an actor. */
        void unsetAll(AiActor actor) {
            if (actor.referrers == null) {
                return;
            }
            List<Entry> entries = new ArrayList<>();
            for (ActorRef ref = actor.referrers; ref != null; ref = ref.next) {
                entries.add(new Entry(ref.board, ref.column));
            }
            entries.sort(STABLE_ORDER);
            for (Entry entry : entries) {
                // An observer of an earlier entry may have written this one.
                if (entry.board.has(entry.column) && entry.board.reference(entry.column) == actor) {
                    entry.board.unset(entry.column, "its actor was removed");
                }
            }
        }
    }
}
