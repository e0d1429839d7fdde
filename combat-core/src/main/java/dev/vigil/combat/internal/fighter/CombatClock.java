package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Ticks;

/** The time as combat sees it, in ticks. While an update is resolved, that steps through the update event by event. */
public final class CombatClock {
    private final AiWorld world;
    private long start;
    private long end;
    private boolean resolving;
    private long resolvedAt;

    public CombatClock(AiWorld world) {
        this.world = world;
    }

    /** The world's time. */
    public long now() {
        return world.exactTime();
    }

    /** The time of what is happening: within the update while that is resolved, and otherwise the world's. */
    public long instant() {
        return resolving ? resolvedAt : now();
    }

    /** The start of the update that is being resolved. */
    public long start() {
        return start;
    }

    public long end() {
        return end;
    }

    /** The length of that update. */
    public double seconds() {
        return Ticks.toSeconds(end - start);
    }

    /** A time as a fraction of that update. */
    public double moment(long time) {
        return (double) (time - start) / (end - start);
    }

    /** Returns whether any time has passed. */
    public boolean beginUpdate() {
        start = end;
        end = now();
        return end > start;
    }

    public void resolveAt(long time) {
        resolving = true;
        resolvedAt = time;
    }

    public void endUpdate() {
        resolving = false;
    }

    /** Has the next update start at the world's time, as after a restore. */
    public void reset() {
        end = now();
    }
}
