package dev.vigil.combat.internal.store;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.Vec;
import java.util.Objects;

/** Reads values that several parts of a snapshot hold, and refuses those that cannot be. */
public final class CheckedReads {
    private CheckedReads() {}

    /** An actor, which may have been removed. */
    public static AiActor actor(SnapshotReader in) {
        AiActor actor = in.readActor();
        in.require(actor != null, "fighter");
        return Objects.requireNonNull(actor);
    }

    public static long time(SnapshotReader in) {
        long time = in.readLong();
        in.require(time >= 0, "time");
        return time;
    }

    /** A counter that is far from overflowing. */
    public static long counter(SnapshotReader in, String what) {
        long count = in.readLong();
        in.require(count >= 0 && count < Long.MAX_VALUE / 2, what);
        return count;
    }

    public static Vec point(SnapshotReader in, Vec out) {
        in.require(in.readVec(out).isFinite(), "point");
        return out;
    }
}
