package dev.vigil.combat.internal.spec;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.Effect;

/** The settings of an {@link Effect}. Times are in ticks, and 0 if not set. */
public final class EffectSpec {
    /** In seconds. */
    public static final double SHORTEST_PERIOD = 0.001;

    /** After a frame that spans more periods than this, the earlier ones are skipped. */
    private static final int MOST_PERIODS = 1000;

    public final Effect definition;
    public final String name;
    public Amount[] changes = {};
    public GameTag[] grants = {};
    public long duration;
    public long period;

    public EffectSpec(Effect definition, String name) {
        this.definition = definition;
        this.name = name;
    }

    public void set(EffectSpec other) {
        changes = other.changes;
        grants = other.grants;
        duration = other.duration;
        period = other.period;
    }

    /** When the period after the one that ended at {@code last} ends, on the way to {@code goal}. */
    public static long nextPeriod(long last, long period, long goal) {
        return Ticks.after(last, period * Math.max(1, (goal - last) / period - MOST_PERIODS));
    }

    public boolean isInstant() {
        return duration == 0 && period == 0;
    }

    Object[] settings() {
        return new Object[] {Amount.settings(changes), grants, duration, period};
    }

    @Override
    public String toString() {
        return name;
    }
}
