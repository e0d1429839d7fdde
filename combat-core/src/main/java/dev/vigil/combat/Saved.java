package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.Vec;
import java.util.Objects;
import java.util.function.Function;

/** Reads the values that several parts of a snapshot hold, and checks them. */
final class Saved {
    private Saved() {}

    static AiActor actor(SnapshotReader in) {
        AiActor actor = in.readActor();
        in.require(actor != null, "fighter");
        return Objects.requireNonNull(actor);
    }

    static long time(SnapshotReader in) {
        long time = in.readLong();
        in.require(time >= 0, "time");
        return time;
    }

    static Vec point(SnapshotReader in, Vec out) {
        in.require(in.readVec(out).isFinite(), "point");
        return out;
    }

    static Ability ability(Combat combat, SnapshotReader in) {
        return named(in, combat.catalog::ability);
    }

    /** Reads a name and looks it up. */
    static <T> T named(SnapshotReader in, Function<String, T> catalog) {
        String name = in.readString();
        try {
            return catalog.apply(name);
        } catch (IllegalArgumentException unknown) {
            throw new SnapshotException("the snapshot needs the " + unknown.getMessage());
        }
    }
}
