package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One window of a running ability. */
final class Window {
    /** Stands for the end of the coming update, whose length is not yet known. */
    static final long NEXT_UPDATE = Ticks.NEVER - 1;

    /** Never, once it has been swept to its end or while it waits for the game. */
    long opensAt = Ticks.NEVER;

    long closesAt = Ticks.NEVER;
    /** 0 until it has been swept for the first time. */
    long attack;
    /** How much of a stock motion has been swept, from 0 to 1. */
    double done;

    final List<AiActor> victims = new ArrayList<>();

    // What it last closed on, and in which update, so that a window shorter than an update can be drawn. Not saved.
    @Nullable
    Strike closed;

    long closedIn;

    void plan(long opens, long closes) {
        opensAt = opens;
        closesAt = closes;
        attack = 0;
        done = 0;
        victims.clear();
    }

    boolean isPlanned() {
        return opensAt != Ticks.NEVER;
    }

    void save(SnapshotWriter out) {
        out.writeLong(opensAt);
        out.writeLong(closesAt);
        out.writeLong(attack);
        out.writeDouble(done);
        out.writeInt(victims.size());
        victims.forEach(out::writeActor);
    }

    void load(SnapshotReader in) {
        plan(Saved.time(in), Saved.time(in));
        closed = null;
        attack = in.readLong();
        done = in.readDouble();
        in.require(attack >= 0 && done >= 0 && done <= 1 && opensAt <= closesAt, "window");
        for (int count = in.readCount(); count > 0; count--) {
            victims.add(Saved.actor(in));
        }
    }
}
