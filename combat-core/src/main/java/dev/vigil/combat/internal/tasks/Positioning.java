package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.fighter.AbilityRules;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.WallProbe;
import dev.vigil.combat.internal.hazard.ZoneList;
import dev.vigil.combat.internal.host.OtherSystems;
import dev.vigil.movement.Navigator;

/** Where a fighter stands and looks, and where it could stand. It changes nothing in the world. */
public final class Positioning {
    /** The cosine of 10 degrees. */
    private static final double FACING = 0.9848;

    private static final int DIRECTIONS = 12;

    private final FighterRoster roster;
    private final ZoneList zones;
    private final WallProbe walls;
    private final OtherSystems others;
    private final BodyAxes axes;

    private final Vec here = new Vec();
    private final Vec there = new Vec();
    private final Vec way = new Vec();
    private final Vec probe = new Vec();
    private final Vec reached = new Vec();

    public Positioning(FighterRoster roster, ZoneList zones, WallProbe walls, OtherSystems others, BodyAxes axes) {
        this.roster = roster;
        this.zones = zones;
        this.walls = walls;
        this.others = others;
        this.axes = axes;
    }

    public boolean canWalk(FighterState fighter) {
        return others.walkOf(fighter.actor) != null;
    }

    /** From 0, facing the other, to 1. */
    public double turnedAway(AiActor actor, AiActor other) {
        other.position(way).addScaled(actor.position(here), -1);
        return Math.abs(BodyAxes.shortest(axes.yaw(way) - axes.yaw(actor.facing(probe)))) / Math.PI;
    }

    boolean faces(AiActor actor, AiActor target) {
        AbilityRules.locate(actor, target, way);
        axes.level(way.addScaled(actor.position(here), -1));
        return way.length() == 0 || axes.level(actor.facing(probe)).dot(way) >= FACING;
    }

    boolean hasClearLine(FighterState self, AiActor target) {
        FighterState other = roster.find(target);
        AbilityRules.locate(self.actor, target, there);
        axes.raise(there, (other == null ? self : other).kind.height() / 2);
        return !walls.between(axes.raise(self.actor.position(here), self.kind.height() / 2), there, self.actor, target);
    }

    /** Finds safe ground at a distance from the target that can be walked to in a straight line, as directly away as may be. */
    boolean findRetreat(FighterState self, AiActor target, double distance, Vec out) {
        AbilityRules.locate(self.actor, target, there);
        double away = axes.yaw(way.set(self.actor.position(here)).addScaled(there, -1));
        for (int i = 0; i < DIRECTIONS - 2; i++) {
            int steps = (i + 1) / 2 * (i % 2 == 0 ? 1 : -1);
            out.set(there).addScaled(axes.heading(away + steps * 2 * Math.PI / DIRECTIONS, way), distance);
            if (zones.dangerAt(out) == null && isFree(self, here, out)) {
                return true;
            }
        }
        return false;
    }

    /** Finds the nearest safe ground at a distance from a target that stands in or beside a dangerous zone. */
    boolean findEdge(FighterState self, AiActor target, double distance, Vec out) {
        double clearance = self.clearance(others);
        AbilityRules.locate(self.actor, target, there);
        if (isSafe(there, clearance)) {
            return false;
        }
        self.actor.position(here);
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            probe.set(there).addScaled(axes.heading(i * 2 * Math.PI / DIRECTIONS, way), distance);
            if (here.distanceTo(probe) < nearest && isSafe(probe, clearance) && isFree(self, there, probe)) {
                nearest = here.distanceTo(probe);
                out.set(probe);
            }
        }
        return nearest < Double.POSITIVE_INFINITY;
    }

    private boolean isSafe(Vec point, double clearance) {
        for (int i = 0; i < zones.size(); i++) {
            if (zones.get(i).isDangerous() && zones.get(i).distanceTo(point) <= clearance) {
                return false;
            }
        }
        return true;
    }

    /** Whether a fighter's body could go straight from one point to another. */
    boolean isFree(FighterState body, Vec from, Vec to) {
        Navigator navigator = others.navigator();
        return navigator == null || navigator.moveAlong(from, to, body.clearance(others), reached);
    }
}
