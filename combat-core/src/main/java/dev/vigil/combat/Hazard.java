package dev.vigil.combat;

import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.EffectSpec;
import dev.vigil.combat.internal.spec.HazardSpec;

/**
 * A kind of dangerous ground. It is immutable: each setting returns a copy. List it in {@link
 * Combat#hazards}, and put it in the world with {@link Combat#place}. It affects every fighter on its floor whose center is inside.
 */
public final class Hazard {
    final HazardSpec spec;

    private Hazard(String name, Effect effect, double halfU, double halfV, double radius) {
        Require.name("a hazard's name", name);
        spec = new HazardSpec(this, name, Require.notNull("effect", effect).spec, halfU, halfV, radius);
    }

    /** A disc that is always on. Snapshots find it by its name. */
    public static Hazard circle(String name, double radius, Effect effect) {
        return new Hazard(name, effect, 0, 0, Require.positive("a hazard's radius", radius));
    }

    /** The same as a rectangle, with these sides along the two ground axes. */
    public static Hazard box(String name, double width, double depth, Effect effect) {
        return new Hazard(
                name,
                effect,
                Require.positive("a hazard's width", width) / 2,
                Require.positive("a hazard's depth", depth) / 2,
                0);
    }

    /** Sets the seconds until it affects the same fighter again: 1 by default, and at least 0.001. */
    public Hazard every(double seconds) {
        Hazard copy = copy();
        copy.spec.interval = Ticks.of(Require.between(
                "the interval of " + spec.name, seconds, EffectSpec.SHORTEST_PERIOD, AbilitySpec.LONGEST));
        return copy;
    }

    /** Has each zone remove itself so many seconds after it was placed. */
    public Hazard lasting(double seconds) {
        Hazard copy = copy();
        copy.spec.life = Ticks.of(Require.positive("the life of " + spec.name, seconds));
        return copy;
    }

    /**
     * Makes it harmless until it is triggered. All three are in seconds.
     *
     * @param warning from the trigger until it is on
     * @param active how long it is on
     * @param reset from then until it can be triggered again
     */
    public Hazard triggered(double warning, double active, double reset) {
        Hazard copy = copy();
        copy.spec.warning = Ticks.of(Require.notNegative("the warning of " + spec.name, warning));
        copy.spec.burst = Math.max(1, Ticks.of(Require.positive("the active time of " + spec.name, active)));
        copy.spec.reset = Ticks.of(Require.notNegative("the reset time of " + spec.name, reset));
        return copy;
    }

    /** Sets how near to its edge an agent must be to {@linkplain Hazards#trigger trigger} it. By default any distance will do. */
    public Hazard triggerRange(double range) {
        Hazard copy = copy();
        copy.spec.triggerRange = Require.positive("the trigger range of " + spec.name, range);
        return copy;
    }

    public String name() {
        return spec.name;
    }

    private Hazard copy() {
        Hazard copy = new Hazard(spec.name, spec.effect.definition, spec.halfU, spec.halfV, spec.radius);
        copy.spec.set(spec);
        return copy;
    }

    @Override
    public String toString() {
        return spec.name;
    }
}
