package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.sweep.ProjectileState;

/** A projectile as it was when {@link Combat#projectiles} was called. It is immutable. */
public final class Projectile {
    private final long attack;
    private final AiActor shooter;
    private final Ability ability;
    private final Vec position = new Vec();
    private final Vec velocity = new Vec();

    Projectile(ProjectileState shot, long time) {
        attack = shot.attack;
        shooter = shot.shooter;
        ability = shot.ability.definition;
        shot.position(time, position);
        shot.velocity(velocity);
    }

    /** The handle that {@link CombatListener#projectileStopped} and any {@link Hit} will give. */
    public long attack() {
        return attack;
    }

    /** It may have died or been removed since it fired. */
    public AiActor shooter() {
        return shooter;
    }

    public Ability ability() {
        return ability;
    }

    /** Copies where it is into {@code out}, and returns that. */
    public Vec position(Vec out) {
        return out.set(position);
    }

    /** Copies its velocity, in units a second, into {@code out}, and returns that. */
    public Vec velocity(Vec out) {
        return out.set(velocity);
    }

    @Override
    public String toString() {
        return ability + " of " + shooter + " at " + position;
    }
}
