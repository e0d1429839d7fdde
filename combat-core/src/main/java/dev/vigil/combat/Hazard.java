package dev.vigil.combat;

import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Require;

/**
 * A kind of dangerous ground. It is immutable: each setting returns a copy. List it in {@link
 * Combat#hazards}, and put it in the world with {@link Combat#place}. It affects every fighter on its floor whose center is inside.
 */
public final class Hazard {
    final String name;
    final Effect effect;
    // The shape is a box with round corners, of which a disc and a plain box are the two extremes.
    final double halfU;
    final double halfV;
    final double radius;

    long interval = Ticks.PER_SECOND;
    long life = Ticks.NEVER;
    long warning;
    /** 0 if it is always on. */
    long burst;

    long reset;
    double triggerRange = Double.POSITIVE_INFINITY;

    private Hazard(String name, Effect effect, double halfU, double halfV, double radius) {
        this.name = Require.name("a hazard's name", name);
        this.effect = Require.notNull("effect", effect);
        this.halfU = halfU;
        this.halfV = halfV;
        this.radius = radius;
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
        copy.interval =
                Ticks.of(Require.between("the interval of " + name, seconds, Effect.SHORTEST_PERIOD, Ability.LONGEST));
        return copy;
    }

    /** Has each zone remove itself so many seconds after it was placed. */
    public Hazard lasting(double seconds) {
        Hazard copy = copy();
        copy.life = Ticks.of(Require.positive("the life of " + name, seconds));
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
        copy.warning = Ticks.of(Require.notNegative("the warning of " + name, warning));
        copy.burst = Math.max(1, Ticks.of(Require.positive("the active time of " + name, active)));
        copy.reset = Ticks.of(Require.notNegative("the reset time of " + name, reset));
        return copy;
    }

    /** Sets how near to its edge an agent must be to {@linkplain Hazards#trigger trigger} it. By default any distance will do. */
    public Hazard triggerRange(double range) {
        Hazard copy = copy();
        copy.triggerRange = Require.positive("the trigger range of " + name, range);
        return copy;
    }

    public String name() {
        return name;
    }

    Object[] settings() {
        return new Object[] {effect.name, halfU, halfV, radius, interval, life, warning, burst, reset, triggerRange};
    }

    private Hazard copy() {
        Hazard copy = new Hazard(name, effect, halfU, halfV, radius);
        copy.interval = interval;
        copy.life = life;
        copy.warning = warning;
        copy.burst = burst;
        copy.reset = reset;
        copy.triggerRange = triggerRange;
        return copy;
    }

    @Override
    public String toString() {
        return name;
    }
}
