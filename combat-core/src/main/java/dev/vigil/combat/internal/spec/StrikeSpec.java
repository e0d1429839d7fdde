package dev.vigil.combat.internal.spec;

import dev.vigil.combat.Strike;
import java.util.Arrays;

/** The settings of a {@link Strike}. */
public final class StrikeSpec {
    public enum Kind {
        SWING,
        THRUST,
        COLLIDERS,
        PROJECTILE,
        BY_GAME,
        ON_SELF
    }

    public final Strike definition;
    public final Kind kind;
    public ColliderSpec[] colliders = {};
    /** Of a blade, or the range of a projectile. */
    public double reach;
    /** In radians. */
    public double arc;

    public double speed;
    public double radius;
    /** NaN for half of the attacker's. */
    public double height = Double.NaN;

    public double damage;
    public double poiseDamage;
    public double knockback = 1;
    public EffectSpec[] effects = {};
    public boolean friendlyFire;
    public boolean unblockable;

    public StrikeSpec(Strike definition, Kind kind) {
        this.definition = definition;
        this.kind = kind;
    }

    public void set(StrikeSpec other) {
        colliders = other.colliders;
        reach = other.reach;
        arc = other.arc;
        speed = other.speed;
        radius = other.radius;
        height = other.height;
        damage = other.damage;
        poiseDamage = other.poiseDamage;
        knockback = other.knockback;
        effects = other.effects;
        friendlyFire = other.friendlyFire;
        unblockable = other.unblockable;
    }

    public double heightFor(FighterSpec attacker) {
        return Double.isNaN(height) ? attacker.height() / 2 : height;
    }

    public boolean isMelee() {
        return kind == Kind.SWING || kind == Kind.THRUST || kind == Kind.COLLIDERS;
    }

    Object[] settings() {
        double[] numbers = {reach, arc, speed, radius, height, damage, poiseDamage, knockback};
        return new Object[] {
            kind,
            numbers,
            friendlyFire,
            unblockable,
            Arrays.stream(effects).map(effect -> effect.name).toArray(),
            Arrays.stream(colliders).map(ColliderSpec::settings).toArray()
        };
    }
}
