package dev.vigil.combat;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.spec.StrikeSpec;
import dev.vigil.combat.internal.store.Copies;

/**
 * What a window of an {@link Ability} hits with, and what a hit does. It is immutable: each setting returns a copy.
 * Lengths are in the game's units.
 */
public final class Strike {
    private static final double BLADE_SLENDERNESS = 20;

    final StrikeSpec spec;

    private Strike(StrikeSpec.Kind kind) {
        spec = new StrikeSpec(this, kind);
    }

    /**
     * A level blade that turns about the attacker at an even pace, for games with no skeleton.
     *
     * @param reach from the attacker's center to the tip
     * @param arcDegrees up to 360, half to each side of the facing; from right to left, or the other way if negative
     */
    public static Strike swing(double reach, double arcDegrees) {
        Strike strike = blade(StrikeSpec.Kind.SWING, reach);
        strike.spec.arc = Require.between("a swing's arcDegrees", arcDegrees, -360, 360) * Math.PI / 180;
        return strike;
    }

    /** A level blade that grows from the attacker's center to {@code reach}, straight ahead. */
    public static Strike thrust(double reach) {
        return blade(StrikeSpec.Kind.THRUST, reach);
    }

    private static Strike blade(StrikeSpec.Kind kind, double reach) {
        Strike strike = new Strike(kind);
        strike.spec.reach = Require.positive("a strike's reach", reach);
        strike.spec.radius = reach / BLADE_SLENDERNESS;
        return strike;
    }

    /** Capsules on the {@linkplain Combat#socket sockets} of the game's skeleton. Together they hit each victim once. */
    public static Strike colliders(Collider... colliders) {
        Require.atLeast("the number of colliders", colliders.length, 1);
        Strike strike = new Strike(StrikeSpec.Kind.COLLIDERS);
        for (Collider collider : colliders) {
            strike.spec.colliders = Copies.with(strike.spec.colliders, Require.notNull("a collider", collider).spec);
        }
        return strike;
    }

    /**
     * A point that flies straight at the target's middle, or along the facing if there is no target. It stops at the
     * first victim or wall.
     *
     * @param speed units a second
     * @param range how far it flies at most
     */
    public static Strike projectile(double speed, double range) {
        Strike strike = new Strike(StrikeSpec.Kind.PROJECTILE);
        strike.spec.speed = Require.positive("a projectile's speed", speed);
        strike.spec.reach = Require.positive("a projectile's range", range);
        return strike;
    }

    /** Traces nothing. The game learns of the window from {@link CombatListener#windowOpened}, and calls {@link Combat#hit}. */
    public static Strike byGame() {
        return new Strike(StrikeSpec.Kind.BY_GAME);
    }

    static Strike onSelf(Effect effect) {
        return new Strike(StrikeSpec.Kind.ON_SELF).applying(effect);
    }

    /** Sets what a hit takes from the victim's health and poise. Both are 0 by default. */
    public Strike damage(double health, double poise) {
        Strike copy = copy();
        copy.spec.damage = Require.notNegative("the damage to health", health);
        copy.spec.poiseDamage = Require.notNegative("the damage to poise", poise);
        return copy;
    }

    /** Adds an effect for each victim who does not block. */
    public Strike applying(Effect effect) {
        Strike copy = copy();
        copy.spec.effects = Copies.with(spec.effects, Require.notNull("effect", effect).spec);
        return copy;
    }

    /** Multiplies the distance that the victim's {@link Reactions} give. */
    public Strike knockbackFactor(double factor) {
        Strike copy = copy();
        copy.spec.knockback = Require.notNegative("the knockback factor", factor);
        return copy;
    }

    /** Sets the radius of a stock blade, which is a twentieth of its reach by default, or of a projectile. */
    public Strike radius(double radius) {
        requireStock("radius");
        Strike copy = copy();
        copy.spec.radius = Require.between("a strike's radius", radius, 0, spec.reach);
        return copy;
    }

    /** Sets how high above the attacker's feet a stock blade or a projectile starts. By default, half-way up. 2D ignores it. */
    public Strike atHeight(double height) {
        requireStock("atHeight");
        Strike copy = copy();
        copy.spec.height = Require.finite("a strike's height", height);
        return copy;
    }

    /** Lets it hit the attacker's friends too. */
    public Strike friendlyFire() {
        Strike copy = copy();
        copy.spec.friendlyFire = true;
        return copy;
    }

    /** Makes it pass any block. */
    public Strike unblockable() {
        Strike copy = copy();
        copy.spec.unblockable = true;
        return copy;
    }

    private void requireStock(String setting) {
        if (spec.reach == 0) {
            throw new IllegalStateException(
                    setting + " is for a swing, a thrust or a projectile: a Collider has its own size and place");
        }
    }

    private Strike copy() {
        Strike copy = new Strike(spec.kind);
        copy.spec.set(spec);
        return copy;
    }
}
