package dev.vigil.combat;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.Require;

/**
 * A change to a fighter's attributes and tags. It is immutable: each setting returns a copy.
 *
 * <p>It is instant, unless it is {@linkplain #lasting timed} or {@linkplain #every periodic}. Applying one that a fighter
 * already has starts its duration anew, and does not stack. It never blocks, staggers or knocks back.
 */
public final class Effect {
    static final double SHORTEST_PERIOD = 0.001;

    final String name;
    Amount[] changes = {};
    GameTag[] grants = {};
    /** In ticks; 0 if not set. */
    long duration;

    long period;

    private Effect(String name) {
        this.name = name;
    }

    /** An effect that does nothing yet. Snapshots find it by its name. */
    public static Effect named(String name) {
        return new Effect(Require.name("an effect's name", name));
    }

    /** Adds to an attribute, or takes from it if negative. A fighter that lacks the attribute ignores this. */
    public Effect adding(GameAttribute attribute, double amount) {
        Effect copy = copy();
        Require.finite("what " + name + " adds to " + Require.notNull("attribute", attribute), amount);
        copy.changes = Copies.with(changes, new Amount(attribute, amount));
        return copy;
    }

    /** Makes it last so many seconds. Unless it is periodic, what it changed is changed back at the end. */
    public Effect lasting(double seconds) {
        Effect copy = copy();
        copy.duration = Math.max(1, Ticks.of(Require.positive("the duration of " + name, seconds)));
        return copy;
    }

    /**
     * Makes its changes for good at the end of each period of so many seconds, at least 0.001. Without a {@linkplain
     * #lasting duration} it goes on until it is {@linkplain Combat#remove removed}.
     */
    public Effect every(double seconds) {
        Effect copy = copy();
        copy.period = Ticks.of(Require.between("the period of " + name, seconds, SHORTEST_PERIOD, Ability.LONGEST));
        return copy;
    }

    /** Gives the fighter a tag while the effect lasts. It must be timed or periodic. */
    public Effect granting(GameTag tag) {
        Effect copy = copy();
        copy.grants = Copies.with(grants, Require.notNull("tag", tag));
        return copy;
    }

    public String name() {
        return name;
    }

    boolean isInstant() {
        return duration == 0 && period == 0;
    }

    Object[] settings() {
        return new Object[] {Amount.settings(changes), grants, duration, period};
    }

    private Effect copy() {
        Effect copy = new Effect(name);
        copy.changes = changes;
        copy.grants = grants;
        copy.duration = duration;
        copy.period = period;
        return copy;
    }

    @Override
    public String toString() {
        return name;
    }
}
