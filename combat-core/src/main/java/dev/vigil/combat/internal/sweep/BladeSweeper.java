package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.HitWindow;
import dev.vigil.combat.internal.fighter.BodySearch;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.BodyTrail;
import dev.vigil.combat.internal.geometry.WallProbe;
import dev.vigil.combat.internal.spec.StrikeSpec;

/** Traces the blades of an open window through the update, and queues the bodies that they touch. It hurts nobody. */
public final class BladeSweeper {
    private final CombatClock clock;
    private final BodySearch bodies;
    private final HitFilter filter;
    private final WallProbe walls;
    private final HitQueue queue;
    private final BodyAxes axes;
    private final Blade blade;
    private final TimeOfImpact impact;

    private final Vec here = new Vec();
    private final Vec there = new Vec();
    private final Vec point = new Vec();
    private final Vec direction = new Vec();

    public BladeSweeper(
            CombatClock clock, BodySearch bodies, HitFilter filter, WallProbe walls, HitQueue queue, BodyAxes axes) {
        this.clock = clock;
        this.bodies = bodies;
        this.filter = filter;
        this.walls = walls;
        this.queue = queue;
        this.axes = axes;
        blade = new Blade(axes);
        impact = new TimeOfImpact(axes);
    }

    /** Sweeps a window between two times, by the last of which so much of a stock motion is {@code done}. */
    void sweep(FighterState user, AbilityInstance use, int index, long first, long last, double done) {
        HitWindow window = use.windows[index];
        StrikeSpec strike = use.ability.strike(index);
        blade.span(use, user.kind, strike, clock.moment(first), clock.moment(last), window.done, done);
        double bound = 0;
        for (int capsule = 0; capsule < Blade.count(strike); capsule++) {
            bound = Math.max(bound, blade.select(capsule).bound);
        }
        for (int i = 0, count = bodies.search(blade.center, bound); i < count; i++) {
            FighterState victim = bodies.found(i);
            if (!filter.allows(user.actor, victim, strike) || window.victims.contains(victim.actor)) {
                continue;
            }
            BodyTrail trail = bodies.trailOf(victim);
            double progress = firstTouch(strike, victim, trail);
            if (progress <= 1 && !isBehindWall(user, use, victim, trail, blade.moment(progress))) {
                window.victims.add(victim.actor);
                use.touched = true;
                HitQueue.Item item =
                        queue.add(HitQueue.Kind.CONTACT, MovingCapsule.timeAt(first, last, progress), use, index);
                item.other = victim.actor;
                item.point.set(point);
                item.direction.set(direction);
            }
        }
    }

    /** The progress at which the first capsule touches, infinite if none does. It sets the point and the direction. */
    private double firstTouch(StrikeSpec strike, FighterState victim, BodyTrail trail) {
        double earliest = Double.POSITIVE_INFINITY;
        for (int capsule = 0; capsule < Blade.count(strike); capsule++) {
            double progress = impact.first(blade.select(capsule), victim.kind, trail);
            if (progress < earliest) {
                earliest = progress;
                point.set(impact.point);
                blade.direction(progress, trail.at(blade.moment(progress), there), direction);
            }
        }
        return earliest;
    }

    private boolean isBehindWall(
            FighterState user, AbilityInstance use, FighterState victim, BodyTrail trail, double moment) {
        axes.raise(use.motion.trail.at(moment, here), user.kind.height() / 2);
        axes.raise(trail.at(moment, there), victim.kind.height() / 2);
        return walls.between(here, there, user.actor, victim.actor);
    }
}
