package dev.vigil.combat.internal.ability;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.store.CheckedReads;
import java.util.ArrayList;
import java.util.List;

/** One window of a running ability. */
public final class HitWindow {
    /** Stands for the end of the coming update, whose length is not yet known. */
    public static final long NEXT_UPDATE = Ticks.NEVER - 1;

    private static final int USUAL_VICTIMS = 8;

    /** Never, once it has been swept to its end or while it waits for the game. */
    public long opensAt = Ticks.NEVER;

    public long closesAt = Ticks.NEVER;
    /** 0 until it has been swept for the first time. */
    public long attack;
    /** How much of a stock motion has been swept, from 0 to 1. */
    public double done;

    public final List<AiActor> victims = new ArrayList<>(USUAL_VICTIMS);
    /** The end of the update in which it last closed, so that a window shorter than an update can be drawn. Not saved. */
    public long closedIn = Ticks.NEVER;

    void plan(long opens, long closes) {
        opensAt = opens;
        closesAt = closes;
        attack = 0;
        done = 0;
        victims.clear();
    }

    public boolean isPlanned() {
        return opensAt != Ticks.NEVER;
    }

    /** Plans it for the game, unless it is planned already. */
    public void open(long time) {
        if (!isPlanned()) {
            plan(time, Ticks.NEVER);
        }
    }

    public void closeBy(long time) {
        if (isPlanned()) {
            closesAt = Math.min(closesAt, Math.max(time, opensAt));
        }
    }

    /** It has been swept to its end in the update that ends at this time. */
    public void markClosed(long updateEnd) {
        plan(Ticks.NEVER, Ticks.NEVER);
        closedIn = updateEnd;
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
        plan(CheckedReads.time(in), CheckedReads.time(in));
        attack = in.readLong();
        done = in.readDouble();
        in.require(attack >= 0 && done >= 0 && done <= 1 && opensAt <= closesAt, "window");
        for (int count = in.readCount(); count > 0; count--) {
            victims.add(CheckedReads.actor(in));
        }
    }
}
