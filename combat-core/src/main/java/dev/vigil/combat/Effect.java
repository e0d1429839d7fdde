package dev.vigil.combat;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.Amount;
import dev.vigil.combat.internal.spec.EffectSpec;
import dev.vigil.combat.internal.store.Copies;

/**
 * A change to a fighter's attributes and tags. It is immutable: each setting returns a copy.
 *
 * <p>It is instant, unless it is {@linkplain #lasting timed} or {@linkplain #every periodic}. Applying one that a fighter
 * already has starts its duration anew, and does not stack. It never blocks, staggers or knocks back.
 */
public final class Effect {
    final EffectSpec spec;

    private Effect(String name) {
        spec = new EffectSpec(this, name);
    }

    /** An effect that does nothing yet. Snapshots find it by its name. */
    public static Effect named(String name) {
        return new Effect(Require.name("an effect's name", name));
    }

    /** Adds to an attribute, or takes from it if negative. A fighter that lacks the attribute ignores this. */
    public Effect adding(GameAttribute attribute, double amount) {
        Effect copy = copy();
        Require.finite("what " + spec.name + " adds to " + Require.notNull("attribute", attribute), amount);
        copy.spec.changes = Copies.with(spec.changes, new Amount(attribute, amount));
        return copy;
    }

    /** Makes it last so many seconds. Unless it is periodic, what it changed is changed back at the end. */
    public Effect lasting(double seconds) {
        Effect copy = copy();
        copy.spec.duration = Math.max(1, Ticks.of(Require.positive("the duration of " + spec.name, seconds)));
        return copy;
    }

    /**
     * Makes its changes for good at the end of each period of so many seconds, at least 0.001. Without a {@linkplain
     * #lasting duration} it goes on until it is {@linkplain Combat#remove removed}.
     */
    public Effect every(double seconds) {
        Effect copy = copy();
        copy.spec.period = Ticks.of(Require.between(
                "the period of " + spec.name, seconds, EffectSpec.SHORTEST_PERIOD, AbilitySpec.LONGEST));
        return copy;
    }

    /** Gives the fighter a tag while the effect lasts. It must be timed or periodic. */
    public Effect granting(GameTag tag) {
        Effect copy = copy();
        copy.spec.grants = Copies.with(spec.grants, Require.notNull("tag", tag));
        return copy;
    }

    public String name() {
        return spec.name;
    }

    private Effect copy() {
        Effect copy = new Effect(spec.name);
        copy.spec.set(spec);
        return copy;
    }

    @Override
    public String toString() {
        return spec.name;
    }
}
