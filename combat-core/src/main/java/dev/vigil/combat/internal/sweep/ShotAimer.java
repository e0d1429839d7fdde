package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.fighter.AbilityRules;
import dev.vigil.combat.internal.fighter.BodySearch;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyAxes;

/** Decides where a projectile starts, and which way it flies. */
public final class ShotAimer {
    private final FighterRoster roster;
    private final BodySearch bodies;
    private final BodyAxes axes;
    private final Vec there = new Vec();

    public ShotAimer(FighterRoster roster, BodySearch bodies, BodyAxes axes) {
        this.roster = roster;
        this.bodies = bodies;
        this.axes = axes;
    }

    /** For a shot that leaves at a moment of the update. */
    void aim(ProjectileState shot, FighterState shooter, AbilityInstance use, double moment) {
        double height = shot.strike().heightFor(shooter.kind);
        axes.raise(use.motion.trail.at(moment, shot.origin), height);
        shot.direction.set(0, 0, 0);
        if (use.target != null && findAimPoint(shooter.actor, use.target, height, moment, there)) {
            shot.direction.set(there).addScaled(shot.origin, -1).normalize();
        }
        if (!(Math.abs(shot.direction.length() - 1) < 1e-9)) {
            double climb = shooter.actor.facing(there).dot(axes.up);
            axes.heading(use.motion.yawAt(moment), there);
            shot.direction.set(0, 0, 0).addScaled(there, Math.sqrt(Math.max(1e-18, 1 - climb * climb)));
            axes.raise(shot.direction, climb).normalize();
        }
    }

    /** The middle of the target, as far as the shooter knows. A target with no body is shot at the shot's own height. */
    private boolean findAimPoint(AiActor shooter, AiActor target, double height, double moment, Vec out) {
        if (!AbilityRules.locate(shooter, target, out)) {
            return false;
        }
        FighterState victim = roster.find(target);
        Agent<?> agent = shooter.agent();
        if (victim != null && target.isPlaced() && (agent == null || agent.isSureOf(target))) {
            bodies.trailOf(victim).at(moment, out);
        }
        axes.raise(out, victim == null ? height : victim.kind.height() / 2);
        return true;
    }
}
