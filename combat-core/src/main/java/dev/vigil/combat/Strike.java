package dev.vigil.combat;

import dev.vigil.agent.internal.Require;
import java.util.Arrays;

/**
 * What a window of an {@link Ability} hits with, and what a hit does. It is immutable: each setting returns a copy.
 * Lengths are in the game's units.
 */
public final class Strike {
    enum Kind {
        SWING,
        THRUST,
        COLLIDERS,
        PROJECTILE,
        BY_GAME,
        ON_SELF
    }

    private static final double BLADE_SLENDERNESS = 20;

    final Kind kind;
    Collider[] colliders = {};
    /** Of a blade, or the range of a projectile. */
    double reach;
    /** In radians. */
    double arc;

    double speed;
    double radius;
    /** NaN for half of the attacker's. */
    double height = Double.NaN;

    double damage;
    double poiseDamage;
    double knockback = 1;
    Effect[] effects = {};
    boolean friendlyFire;
    boolean unblockable;

    private Strike(Kind kind) {
        this.kind = kind;
    }

    /**
     * A level blade that turns about the attacker at an even pace, for games with no skeleton.
     *
     * @param reach from the attacker's center to the tip
     * @param arcDegrees up to 360, half to each side of the facing; from right to left, or the other way if negative
     */
    public static Strike swing(double reach, double arcDegrees) {
        Strike strike = blade(Kind.SWING, reach);
        strike.arc = Require.between("a swing's arcDegrees", arcDegrees, -360, 360) * Math.PI / 180;
        return strike;
    }

    /** A level blade that grows from the attacker's center to {@code reach}, straight ahead. */
    public static Strike thrust(double reach) {
        return blade(Kind.THRUST, reach);
    }

    private static Strike blade(Kind kind, double reach) {
        Strike strike = new Strike(kind);
        strike.reach = Require.positive("a strike's reach", reach);
        strike.radius = reach / BLADE_SLENDERNESS;
        return strike;
    }

    /** Capsules on the {@linkplain Combat#socket sockets} of the game's skeleton. Together they hit each victim once. */
    public static Strike colliders(Collider... colliders) {
        Require.atLeast("the number of colliders", colliders.length, 1);
        Strike strike = new Strike(Kind.COLLIDERS);
        for (Collider collider : colliders) {
            strike.colliders = Copies.with(strike.colliders, Require.notNull("a collider", collider));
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
        Strike strike = new Strike(Kind.PROJECTILE);
        strike.speed = Require.positive("a projectile's speed", speed);
        strike.reach = Require.positive("a projectile's range", range);
        return strike;
    }

    /** Traces nothing. The game learns of the window from {@link CombatListener#windowOpened}, and calls {@link Combat#hit}. */
    public static Strike byGame() {
        return new Strike(Kind.BY_GAME);
    }

    static Strike onSelf(Effect effect) {
        return new Strike(Kind.ON_SELF).applying(effect);
    }

    /** Sets what a hit takes from the victim's health and poise. Both are 0 by default. */
    public Strike damage(double health, double poise) {
        Strike copy = copy();
        copy.damage = Require.notNegative("the damage to health", health);
        copy.poiseDamage = Require.notNegative("the damage to poise", poise);
        return copy;
    }

    /** Adds an effect for each victim who does not block. */
    public Strike applying(Effect effect) {
        Strike copy = copy();
        copy.effects = Copies.with(effects, Require.notNull("effect", effect));
        return copy;
    }

    /** Multiplies the distance that the victim's {@link Reactions} give. */
    public Strike knockbackFactor(double factor) {
        Strike copy = copy();
        copy.knockback = Require.notNegative("the knockback factor", factor);
        return copy;
    }

    /** Sets the radius of a stock blade, which is a twentieth of its reach by default, or of a projectile. */
    public Strike radius(double radius) {
        requireStock("radius");
        Strike copy = copy();
        copy.radius = Require.between("a strike's radius", radius, 0, reach);
        return copy;
    }

    /** Sets how high above the attacker's feet a stock blade or a projectile starts. By default, half-way up. 2D ignores it. */
    public Strike atHeight(double height) {
        requireStock("atHeight");
        Strike copy = copy();
        copy.height = Require.finite("a strike's height", height);
        return copy;
    }

    /** Lets it hit the attacker's friends too. */
    public Strike friendlyFire() {
        Strike copy = copy();
        copy.friendlyFire = true;
        return copy;
    }

    /** Makes it pass any block. */
    public Strike unblockable() {
        Strike copy = copy();
        copy.unblockable = true;
        return copy;
    }

    double heightFor(Fighter attacker) {
        return Double.isNaN(height) ? attacker.height / 2 : height;
    }

    boolean isMelee() {
        return kind == Kind.SWING || kind == Kind.THRUST || kind == Kind.COLLIDERS;
    }

    Object[] settings() {
        double[] numbers = {reach, arc, speed, radius, height, damage, poiseDamage, knockback};
        return new Object[] {
            kind,
            numbers,
            friendlyFire,
            unblockable,
            Arrays.stream(effects).map(Effect::name).toArray(),
            Arrays.stream(colliders).map(Collider::settings).toArray()
        };
    }

    private void requireStock(String setting) {
        if (reach == 0) {
            throw new IllegalStateException(
                    setting + " is for a swing, a thrust or a projectile: a Collider has its own size and place");
        }
    }

    private Strike copy() {
        Strike copy = new Strike(kind);
        copy.colliders = colliders;
        copy.reach = reach;
        copy.arc = arc;
        copy.speed = speed;
        copy.radius = radius;
        copy.height = height;
        copy.damage = damage;
        copy.poiseDamage = poiseDamage;
        copy.knockback = knockback;
        copy.effects = effects;
        copy.friendlyFire = friendlyFire;
        copy.unblockable = unblockable;
        return copy;
    }
}
