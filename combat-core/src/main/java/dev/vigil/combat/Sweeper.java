package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;

/** Traces every open window and projectile through the update, and notes what they meet. It hurts nobody. */
final class Sweeper {
    final Bodies bodies;
    final Agenda agenda = new Agenda();
    final List<Flight> projectiles = new ArrayList<>();

    private final Combat combat;
    private final Axes axes;
    private final Frame frame;
    private final Blade blade;
    private final Touch touch;
    private final List<Flight> spare = new ArrayList<>();
    private final Vec here = new Vec();
    private final Vec there = new Vec();
    private final Vec point = new Vec();
    private final Vec direction = new Vec();

    Sweeper(Combat combat, Axes axes) {
        this.combat = combat;
        this.axes = axes;
        frame = combat.frame;
        bodies = new Bodies(combat.roster, axes.space);
        blade = new Blade(axes);
        touch = new Touch(axes);
    }

    void sweep(Use use, Ability ability) {
        use.advance(ability, frame.end, Ticks.toSeconds(frame.end - frame.start));
        for (int i = 0; use.startedAt < frame.end && i < ability.steps.length; i++) {
            Window window = use.windows[i];
            if (window.opensAt > frame.end) {
                continue;
            }
            long first = Math.max(window.opensAt, frame.start);
            long last = Math.max(first, Math.min(Math.min(window.closesAt, use.endsAt()), frame.end));
            if (window.attack == 0) {
                open(use, ability, i, first);
            }
            boolean closes = window.closesAt <= frame.end;
            double done =
                    closes ? 1 : Math.min(1, (double) (last - window.opensAt) / Math.max(1, ability.steps[i].length()));
            if (use.stance.trail.known && ability.steps[i].strike().isMelee()) {
                trace(use, ability, i, first, last, done);
            }
            window.done = done;
            if (closes) {
                window.plan(Ticks.NEVER, Ticks.NEVER);
                window.closed = ability.steps[i].strike();
                window.closedIn = frame.end;
            }
        }
    }

    private void open(Use use, Ability ability, int window, long time) {
        long attack = combat.newAttack();
        use.windows[window].attack = attack;
        Agenda.Item item = agenda.add(Agenda.Kind.OPENING, time, use.owner.actor, ability, window, attack);
        item.use = use.number;
        item.other = use.target;
        if (use.stance.trail.known && ability.steps[window].strike().kind == Strike.Kind.PROJECTILE) {
            Flight shot = spare.isEmpty() ? new Flight(item.attacker, ability) : spare.remove(spare.size() - 1);
            shot.shooter = item.attacker;
            shot.ability = ability;
            shot.window = window;
            shot.attack = attack;
            shot.firedAt = time;
            shot.flying = true;
            aim(shot, use, frame.moment(time));
            projectiles.add(shot);
            item.projectile = shot;
        }
    }

    private void aim(Flight shot, Use use, double moment) {
        double height = shot.strike().heightFor(use.owner.kind);
        axes.raise(use.stance.trail.at(moment, shot.origin), height);
        AiActor target = use.target;
        shot.direction.set(0, 0, 0);
        if (target != null && combat.rules.locate(shot.shooter, target, there)) {
            Combatant victim = combat.find(target);
            Agent<?> agent = shot.shooter.agent();
            if (victim != null && victim.trail().known && (agent == null || agent.isSureOf(target))) {
                victim.trail().at(moment, there);
            }
            shot.direction
                    .set(axes.raise(there, victim == null ? height : victim.kind.height / 2))
                    .addScaled(shot.origin, -1)
                    .normalize();
        }
        if (!(Math.abs(shot.direction.length() - 1) < 1e-9)) {
            double climb = shot.shooter.facing(there).dot(axes.up);
            axes.heading(use.stance.yawAt(moment), there);
            axes.raise(
                            shot.direction.set(0, 0, 0).addScaled(there, Math.sqrt(Math.max(1e-18, 1 - climb * climb))),
                            climb)
                    .normalize();
        }
    }

    private void trace(Use use, Ability ability, int index, long first, long last, double done) {
        Window window = use.windows[index];
        Strike strike = ability.steps[index].strike();
        double from = frame.moment(first);
        double to = frame.moment(last);
        double bound = 0;
        for (int capsule = 0; capsule < Blade.count(strike); capsule++) {
            blade.aim(use, strike, capsule, from, to, window.done, done);
            bound = Math.max(bound, blade.bound);
        }
        for (int i = 0, count = bodies.search(blade.center, bound); i < count; i++) {
            Combatant victim = bodies.found(i);
            if (!mayHit(use.owner.actor, victim, strike) || window.victims.contains(victim.actor)) {
                continue;
            }
            double earliest = Double.POSITIVE_INFINITY;
            for (int capsule = 0; capsule < Blade.count(strike); capsule++) {
                blade.aim(use, strike, capsule, from, to, window.done, done);
                double progress = touch.first(blade, victim);
                if (progress >= 0 && progress < earliest) {
                    earliest = progress;
                    point.set(touch.point);
                    blade.direction(progress, victim.trail().at(blade.moment(progress), there), direction);
                }
            }
            if (earliest <= 1 && !isBehindWall(use, victim, blade.moment(earliest))) {
                window.victims.add(victim.actor);
                use.touched = true;
                Agenda.Item item = agenda.add(
                        Agenda.Kind.CONTACT,
                        Frame.between(first, last, earliest),
                        use.owner.actor,
                        ability,
                        index,
                        window.attack);
                item.use = use.number;
                item.other = victim.actor;
                item.point.set(point);
                item.direction.set(direction);
            }
        }
    }

    private boolean isBehindWall(Use use, Combatant victim, double moment) {
        axes.raise(use.stance.trail.at(moment, here), use.owner.kind.height / 2);
        axes.raise(victim.trail().at(moment, there), victim.kind.height / 2);
        return combat.walls.between(here, there, use.owner.actor, victim.actor);
    }

    private boolean mayHit(AiActor attacker, Combatant victim, Strike strike) {
        return victim.actor != attacker
                && (combat.friendlyFire
                        || strike.friendlyFire
                        || attacker.attitudeTo(victim.actor) != Attitude.FRIENDLY);
    }

    /** Notes every body on its way, since the first may be dead by the time that it gets there. */
    void sweep(Flight shot) {
        long first = Math.max(shot.firedAt, frame.start);
        long last = Math.max(first, Math.min(shot.spentAt(), frame.end));
        double free = combat.walls.freeShare(shot.position(first, here), shot.position(last, there), shot.shooter);
        if (free < 1 || shot.spentAt() <= frame.end) {
            last = first + (long) ((last - first) * free);
            shot.position(last, note(Agenda.Kind.STOP, last, shot).point);
        }
        shot.aim(first, last, frame);
        for (int i = 0, count = bodies.search(shot.center, shot.bound); i < count; i++) {
            Combatant victim = bodies.found(i);
            double progress = mayHit(shot.shooter, victim, shot.strike()) ? touch.first(shot, victim) : -1;
            if (progress >= 0) {
                Agenda.Item item = note(Agenda.Kind.CONTACT, Frame.between(first, last, progress), shot);
                item.other = victim.actor;
                item.point.set(touch.point);
                item.direction.set(shot.direction);
            }
        }
    }

    private Agenda.Item note(Agenda.Kind kind, long time, Flight shot) {
        Agenda.Item item = agenda.add(kind, time, shot.shooter, shot.ability, shot.window, shot.attack);
        item.projectile = shot;
        return item;
    }

    void dropStopped() {
        int kept = 0;
        for (int i = 0; i < projectiles.size(); i++) {
            Flight shot = projectiles.get(i);
            if (shot.flying) {
                projectiles.set(kept++, shot);
            } else {
                spare.add(shot);
            }
        }
        while (projectiles.size() > kept) {
            projectiles.remove(projectiles.size() - 1);
        }
    }
}
