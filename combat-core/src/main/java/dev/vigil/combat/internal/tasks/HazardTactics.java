package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.damage.HitReactions;
import dev.vigil.combat.internal.fighter.AbilityRules;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.hazard.ZoneList;
import dev.vigil.combat.internal.hazard.ZoneState;
import dev.vigil.combat.internal.spec.AbilitySpec;
import org.jspecify.annotations.Nullable;

/** Which hazard an agent could use on its target, and from where. It changes nothing in the world. */
public final class HazardTactics {
    /** The most that one leg of a walk round the target turns, in radians, so that it does not cut through. */
    private static final double LEG = 0.9;

    private static final int PUSH_SAMPLES = 16;
    /** A knockback must reach the zone within this share of its length, to allow for rounding and small steps. */
    private static final double PUSH_SHARE = 0.85;

    private final FighterRoster roster;
    private final ZoneList zones;
    private final HitReactions reactions;
    private final Positioning positioning;
    private final BodyAxes axes;

    private final Vec here = new Vec();
    private final Vec there = new Vec();
    private final Vec way = new Vec();
    private final Vec probe = new Vec();
    /** Where the last shove that was found starts. */
    private final Vec stand = new Vec();

    public HazardTactics(
            FighterRoster roster, ZoneList zones, HitReactions reactions, Positioning positioning, BodyAxes axes) {
        this.roster = roster;
        this.zones = zones;
        this.reactions = reactions;
        this.positioning = positioning;
        this.axes = axes;
    }

    public boolean isInDanger(AiActor actor) {
        return zones.dangerAt(actor.position(here)) != null;
    }

    /** An armed zone within reach that holds the target, and not the agent. */
    public @Nullable ZoneState findTrap(Agent<?> agent, @Nullable AiActor target) {
        if (target == null || !agent.isSureOf(target) || !AbilityRules.locate(agent.actor(), target, there)) {
            return null;
        }
        agent.actor().position(here);
        for (int i = 0; i < zones.size(); i++) {
            ZoneState zone = zones.get(i);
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
    public boolean findShove(FighterState self, AbilitySpec ability, AiActor target) {
        FighterState victim = roster.find(target);
        double push = victim == null ? 0 : knockback(self, ability, victim);
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; victim != null && push > 0 && i < zones.size(); i++) {
            ZoneState zone = zones.get(i);
            if (!zone.isDangerous() || zone.distanceTo(there) > push) {
                continue;
            }
            axes.level(zone.heart(there, way).addScaled(there, -1));
            if (pushesIn(victim, push)) {
                double far =
                        Math.min(ability.maxRange, ability.minRange + 8 * (self.kind.radius() + victim.kind.radius()));
                probe.set(there).addScaled(way, -(ability.minRange + 0.75 * (far - ability.minRange)));
                double walk = self.actor.position(here).distanceTo(probe);
                if (walk < nearest && zones.dangerAt(probe) == null && positioning.isFree(self, there, probe)) {
                    nearest = walk;
                    stand.set(probe);
                }
            }
        }
        return nearest < Double.POSITIVE_INFINITY;
    }

    boolean shovesFromHere(FighterState self, AbilitySpec ability, AiActor target) {
        FighterState victim = roster.find(target);
        double push = victim == null || !positioning.hasClearLine(self, target) ? 0 : knockback(self, ability, victim);
        axes.level(way.set(there).addScaled(self.actor.position(here), -1));
        return victim != null && push > 0 && pushesIn(victim, push);
    }

    /** How far the victim would go from {@link #there}, which this sets; 0 if it is in danger already, or not perceived. */
    private double knockback(FighterState self, AbilitySpec ability, FighterState victim) {
        Agent<?> agent = self.actor.agent();
        boolean known =
                agent != null && agent.isSureOf(victim.actor) && AbilityRules.locate(self.actor, victim.actor, there);
        return known && zones.anyDangerous() && zones.dangerAt(there) == null
                ? PUSH_SHARE * reactions.foreseeKnockback(ability, victim)
                : 0;
    }

    /** Whether a push from {@link #there} along {@link #way} gets into a dangerous zone before any wall. */
    private boolean pushesIn(FighterState victim, double push) {
        for (int i = 1; i <= PUSH_SAMPLES; i++) {
            if (zones.dangerAt(probe.set(there).addScaled(way, push * i / PUSH_SAMPLES)) != null) {
                return positioning.isFree(victim, there, probe);
            }
        }
        return false;
    }

    /** The next corner of a walk round the target to the place that {@link #findShove} has just found. */
    Vec nextStepToShove(FighterState self, Vec out) {
        double from = axes.yaw(way.set(self.actor.position(here)).addScaled(there, -1));
        double turn = BodyAxes.shortest(axes.yaw(way.set(stand).addScaled(there, -1)) - from);
        if (Math.abs(turn) <= LEG) {
            return out.set(stand);
        }
        return out.set(there).addScaled(axes.heading(from + Math.signum(turn) * LEG, way), stand.distanceTo(there));
    }
}
