package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;

/** Reads a place that is given as a point, a key of one, or a key of an actor. */
public final class PlaceReader {
    private PlaceReader() {}

    /** The keys among what a stock task was given: a key, or something fixed. */
    public static Key[] keysOf(Object place) {
        return place instanceof Key key ? new Key[] {key} : new Key[0];
    }

    /** Sets {@code out} to where the agent believes it to be, or returns false. */
    static boolean find(Facts<?> facts, Object place, Vec out) {
        Space space = facts.world().space();
        if (place instanceof ActorKey key) {
            AiActor actor = facts.get(key);
            return actor != null && facts.agent().locate(actor, out) && out.isFinite();
        }
        if (place instanceof PointKey key) {
            return facts.get(key, out) && space.flatten(out).isFinite();
        }
        space.flatten(out.set((Vec) place));
        return true;
    }

    /** Why it was not found. */
    static MoveFailure whyNot(Facts<?> facts, Object place) {
        return place instanceof ActorKey key && facts.get(key) != null
                ? MoveFailure.TARGET_UNKNOWN
                : MoveFailure.NO_TARGET;
    }
}
