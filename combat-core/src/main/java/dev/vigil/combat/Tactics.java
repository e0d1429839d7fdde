package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Movement;
import org.jspecify.annotations.Nullable;

/** The geometry behind agents' decisions: where to stand, and which hazard to use. It changes nothing in the world. */
final class Tactics {
    /** The cosine of 10 degrees. */
    private static final double FACING = 0.9848;

    private static final int DIRECTIONS = 12;
    /** The most that one leg of a walk round the target turns, in radians, so that it does not cut through. */
    private static final double LEG = 0.9;

    private static final int PUSH_SAMPLES = 16;
    /** A knockback must reach the zone within this share of its length, to allow for rounding and small steps. */
    private static final double PUSH_SHARE = 0.85;

    private final Combat combat;
    private final Axes axes;
    private final Vec here = new Vec();
    private final Vec there = new Vec();
    private final Vec way = new Vec();
    private final Vec probe = new Vec();
    private final Vec reached = new Vec();
    /** Where the last shove that was found starts. */
    private final Vec stand = new Vec();

    Tactics(Combat combat, Axes axes) {
        this.combat = combat;
        this.axes = axes;
    }

    /** From 0, facing the other, to 1. */
    double turnedAway(AiActor actor, AiActor other) {
        other.position(way).addScaled(actor.position(here), -1);
        return Math.abs(Axes.shortest(axes.yaw(way) - axes.yaw(actor.facing(probe)))) / Math.PI;
    }

    boolean faces(AiActor actor, AiActor target) {
        combat.rules.locate(actor, target, way);
        axes.level(way.addScaled(actor.position(here), -1));
        return way.length() == 0 || axes.level(actor.facing(probe)).dot(way) >= FACING;
    }

    boolean hasClearLine(Combatant self, AiActor target) {
        Combatant other = combat.find(target);
        combat.rules.locate(self.actor, target, there);
        axes.raise(there, (other == null ? self : other).kind.height / 2);
        return !combat.walls.between(
                axes.raise(self.actor.position(here), self.kind.height / 2), there, self.actor, target);
    }

    /** Finds safe ground at a distance from the target that can be walked to in a straight line, as directly away as may be. */
    boolean findRetreat(Combatant self, AiActor target, double distance, Vec out) {
        combat.rules.locate(self.actor, target, there);
        double away = axes.yaw(way.set(self.actor.position(here)).addScaled(there, -1));
        for (int i = 0; i < DIRECTIONS - 2; i++) {
            int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
            out.set(there).addScaled(axes.heading(away + steps * 2 * Math.PI / DIRECTIONS, way), distance);
            if (combat.zones.dangerAt(out) == null
                    && isFree(here, out, combat.peers().clearance(self))) {
                return true;
            }
        }
        return false;
    }

    /** Finds the nearest safe ground at a distance from a target that stands in or beside a dangerous zone. */
    boolean findEdge(Combatant self, AiActor target, double distance, Vec out) {
        double clearance = combat.peers().clearance(self);
        combat.rules.locate(self.actor, target, there);
        if (isSafe(there, clearance)) {
            return false;
        }
        self.actor.position(here);
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            probe.set(there).addScaled(axes.heading(i * 2 * Math.PI / DIRECTIONS, way), distance);
            if (here.distanceTo(probe) < nearest && isSafe(probe, clearance) && isFree(there, probe, clearance)) {
                nearest = here.distanceTo(probe);
                out.set(probe);
            }
        }
        return nearest < Double.POSITIVE_INFINITY;
    }

    private boolean isSafe(Vec point, double clearance) {
        for (int i = 0; i < combat.zones.all.size(); i++) {
            HazardZone zone = combat.zones.all.get(i);
            if (zone.dangerous && zone.distanceTo(point) <= clearance) {
                return false;
            }
        }
        return true;
    }

    private boolean isFree(Vec from, Vec to, double radius) {
        Movement movement = combat.peers().movement;
        return movement == null || movement.navigator().moveAlong(from, to, radius, reached);
    }

    boolean isInDanger(AiActor actor) {
        return combat.zones.dangerAt(actor.position(here)) != null;
    }

    @Nullable
    HazardZone findTrap(Agent<?> agent, @Nullable AiActor target) {
        if (target == null || !agent.isSureOf(target) || !combat.rules.locate(agent.actor(), target, there)) {
            return null;
        }
        agent.actor().position(here);
        for (int i = 0; i < combat.zones.all.size(); i++) {
            HazardZone zone = combat.zones.all.get(i);
            if (zone.isArmed()
                    && zone.contains(there)
                    && !zone.contains(here)
                    && zone.groundDistanceTo(here) <= zone.hazard.triggerRange) {
                return zone;
            }
        }
        return null;
    }

    /** Whether there is a place from which the ability would knock the target into danger. It keeps the nearest. */
    boolean findShove(Combatant self, Ability ability, AiActor target) {
        Combatant victim = combat.find(target);
        double push = victim == null ? 0 : knockback(self, ability, victim);
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; victim != null && push > 0 && i < combat.zones.all.size(); i++) {
            HazardZone zone = combat.zones.all.get(i);
            if (!zone.dangerous || zone.distanceTo(there) > push) {
                continue;
            }
            axes.level(zone.heart(there, way).addScaled(there, -1));
            if (pushesIn(victim, push)) {
                double far = Math.min(ability.maxRange, ability.minRange + 8 * (self.kind.radius + victim.kind.radius));
                probe.set(there).addScaled(way, -(ability.minRange + 0.75 * (far - ability.minRange)));
                double walk = self.actor.position(here).distanceTo(probe);
                if (walk < nearest
                        && combat.zones.dangerAt(probe) == null
                        && isFree(there, probe, combat.peers().clearance(self))) {
                    nearest = walk;
                    stand.set(probe);
                }
            }
        }
        return nearest < Double.POSITIVE_INFINITY;
    }

    boolean shovesFromHere(Combatant self, Ability ability, AiActor target) {
        Combatant victim = combat.find(target);
        double push = victim == null || !hasClearLine(self, target) ? 0 : knockback(self, ability, victim);
        axes.level(way.set(there).addScaled(self.actor.position(here), -1));
        return victim != null && push > 0 && pushesIn(victim, push);
    }

    /** How far the victim would go from {@link #there}, which this sets; 0 if it is in danger already, or not perceived. */
    private double knockback(Combatant self, Ability ability, Combatant victim) {
        Agent<?> agent = self.actor.agent();
        boolean known =
                agent != null && agent.isSureOf(victim.actor) && combat.rules.locate(self.actor, victim.actor, there);
        return known && combat.zones.anyDangerous() && combat.zones.dangerAt(there) == null
                ? PUSH_SHARE * Impacts.foreseeKnockback(ability, victim)
                : 0;
    }

    /** Whether a push from {@link #there} along {@link #way} gets into a dangerous zone before any wall. */
    private boolean pushesIn(Combatant victim, double push) {
        for (int i = 1; i <= PUSH_SAMPLES; i++) {
            if (combat.zones.dangerAt(probe.set(there).addScaled(way, push * i / PUSH_SAMPLES)) != null) {
                return isFree(there, probe, combat.peers().clearance(victim));
            }
        }
        return false;
    }

    /** The next corner of a walk round the target to the place that {@link #findShove} has just found. */
    Vec nextStepToShove(Combatant self, Vec out) {
        double from = axes.yaw(way.set(self.actor.position(here)).addScaled(there, -1));
        double turn = Axes.shortest(axes.yaw(way.set(stand).addScaled(there, -1)) - from);
        if (Math.abs(turn) <= LEG) {
            return out.set(stand);
        }
        return out.set(there).addScaled(axes.heading(from + Math.signum(turn) * LEG, way), stand.distanceTo(there));
    }
}
