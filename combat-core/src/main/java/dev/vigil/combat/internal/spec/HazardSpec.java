package dev.vigil.combat.internal.spec;

import dev.vigil.agent.Ticks;
import dev.vigil.combat.Hazard;

/** The settings of a {@link Hazard}. Times are in ticks. */
public final class HazardSpec {
    public final Hazard definition;
    public final String name;
    public final EffectSpec effect;

    // The shape is a box with round corners, of which a disc and a plain box are the two extremes.
    public final double halfU;
    public final double halfV;
    public final double radius;

    public long interval = Ticks.PER_SECOND;
    public long life = Ticks.NEVER;
    public long warning;
    /** 0 if it is always on. */
    public long burst;

    public long reset;
    public double triggerRange = Double.POSITIVE_INFINITY;

    public HazardSpec(Hazard definition, String name, EffectSpec effect, double halfU, double halfV, double radius) {
        this.definition = definition;
        this.name = name;
        this.effect = effect;
        this.halfU = halfU;
        this.halfV = halfV;
        this.radius = radius;
    }

    public void set(HazardSpec other) {
        interval = other.interval;
        life = other.life;
        warning = other.warning;
        burst = other.burst;
        reset = other.reset;
        triggerRange = other.triggerRange;
    }

    Object[] settings() {
        return new Object[] {effect.name, halfU, halfV, radius, interval, life, warning, burst, reset, triggerRange};
    }

    @Override
    public String toString() {
        return name;
    }
}
