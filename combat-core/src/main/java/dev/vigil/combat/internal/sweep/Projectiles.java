package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.fighter.BodySearch;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.WallProbe;
import dev.vigil.combat.internal.host.CallbackGuard;
import dev.vigil.combat.internal.spec.SpecReader;
import dev.vigil.combat.internal.spec.SpecWriter;
import java.util.ArrayList;
import java.util.List;

/** The shots in flight. It traces them through the update and queues what they meet, and hurts nobody. */
public final class Projectiles {
    private final CombatClock clock;
    private final BodySearch bodies;
    private final HitFilter filter;
    private final WallProbe walls;
    private final HitQueue queue;
    private final ShotAimer aimer;
    private final CallbackGuard callbacks;
    private final TimeOfImpact impact;

    private final ArrayList<ProjectileState> shots = new ArrayList<>();
    private final ArrayList<ProjectileState> spare = new ArrayList<>();
    private final Vec here = new Vec();
    private final Vec there = new Vec();

    public Projectiles(
            CombatClock clock,
            BodySearch bodies,
            HitFilter filter,
            WallProbe walls,
            HitQueue queue,
            ShotAimer aimer,
            BodyAxes axes,
            CallbackGuard callbacks) {
        this.clock = clock;
        this.bodies = bodies;
        this.filter = filter;
        this.walls = walls;
        this.queue = queue;
        this.aimer = aimer;
        this.callbacks = callbacks;
        impact = new TimeOfImpact(axes);
    }

    public boolean isEmpty() {
        return shots.isEmpty();
    }

    /** A new list of those that have left and not yet stopped. */
    public List<ProjectileState> inFlight() {
        List<ProjectileState> flying = new ArrayList<>(shots);
        flying.removeIf(shot -> !shot.flying || shot.firedAt > clock.instant());
        return flying;
    }

    ProjectileState fire(FighterState shooter, AbilityInstance use, int window, long time) {
        // A volley may be twice the largest so far.
        for (int more = spare.isEmpty() ? shots.size() + 1 : 0; more > 0; more--) {
            spare.add(new ProjectileState(shooter.actor, use.ability));
        }
        ProjectileState shot = spare.remove(spare.size() - 1);
        shot.shooter = shooter.actor;
        shot.ability = use.ability;
        shot.window = window;
        shot.attack = use.windows[window].attack;
        shot.firedAt = time;
        shot.flying = true;
        aimer.aim(shot, shooter, use, clock.moment(time));
        shots.add(shot);
        return shot;
    }

    public void sweepAll() {
        for (int i = 0; i < shots.size(); i++) {
            ProjectileState shot = shots.get(i);
            try {
                sweep(shot);
            } catch (Throwable thrown) {
                callbacks.fail(shot.shooter, "tracing its projectile", thrown);
                shot.position(
                        Math.max(shot.firedAt, clock.start()), queue.add(HitQueue.Kind.STOP, clock.end(), shot).point);
            }
        }
    }

    /** Queues every body on its way, since the first may be dead by the time that it gets there. */
    private void sweep(ProjectileState shot) {
        long first = Math.max(shot.firedAt, clock.start());
        long last = Math.max(first, Math.min(shot.spentAt(), clock.end()));
        double free = walls.freeShare(shot.position(first, here), shot.position(last, there), shot.shooter);
        if (free < 1 || shot.spentAt() <= clock.end()) {
            last = first + (long) ((last - first) * free);
            shot.position(last, queue.add(HitQueue.Kind.STOP, last, shot).point);
        }
        shot.span(first, last, clock);
        for (int i = 0, count = bodies.search(shot.center, shot.bound); i < count; i++) {
            FighterState victim = bodies.found(i);
            if (!filter.allows(shot.shooter, victim, shot.strike())) {
                continue;
            }
            double progress = impact.first(shot, victim.kind, bodies.trailOf(victim));
            if (progress <= 1) {
                HitQueue.Item item =
                        queue.add(HitQueue.Kind.CONTACT, MovingCapsule.timeAt(first, last, progress), shot);
                item.other = victim.actor;
                item.point.set(impact.point);
                item.direction.set(shot.direction);
            }
        }
    }

    public void dropStopped() {
        int kept = 0;
        for (int i = 0; i < shots.size(); i++) {
            ProjectileState shot = shots.get(i);
            if (shot.flying) {
                shots.set(kept++, shot);
            } else {
                spare.add(shot);
            }
        }
        while (shots.size() > kept) {
            shots.remove(shots.size() - 1);
        }
    }

    public void save(SnapshotWriter out, SpecWriter specs) {
        out.writeInt(shots.size());
        shots.forEach(shot -> shot.save(out, specs));
    }

    public Runnable load(SnapshotReader in, SpecReader specs) {
        List<ProjectileState> saved = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            saved.add(ProjectileState.load(in, specs));
        }
        return () -> shots.addAll(saved);
    }

    public void clear() {
        shots.clear();
        compact();
    }

    public void compact() {
        spare.clear();
        spare.trimToSize();
        shots.trimToSize();
    }
}
