package dev.vigil.combat.internal.sweep;

import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.AttackCounter;
import dev.vigil.combat.internal.ability.HitWindow;
import dev.vigil.combat.internal.fighter.AbilityRunner;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.host.CallbackGuard;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.StrikeSpec;

/** Takes running abilities through the update: opens and closes their windows, and has what those hold traced. */
public final class WindowSweeper {
    private final FighterRoster roster;
    private final CombatClock clock;
    private final AbilityRunner abilities;
    private final AttackCounter attacks;
    private final HitQueue queue;
    private final BladeSweeper blades;
    private final Projectiles projectiles;
    private final CallbackGuard callbacks;

    public WindowSweeper(
            FighterRoster roster,
            CombatClock clock,
            AbilityRunner abilities,
            AttackCounter attacks,
            HitQueue queue,
            BladeSweeper blades,
            Projectiles projectiles,
            CallbackGuard callbacks) {
        this.roster = roster;
        this.clock = clock;
        this.abilities = abilities;
        this.attacks = attacks;
        this.queue = queue;
        this.blades = blades;
        this.projectiles = projectiles;
        this.callbacks = callbacks;
    }

    public void sweepAll() {
        long end = clock.end();
        for (FighterState user = roster.firstDue(end); user != null; user = roster.nextDue(user, end)) {
            AbilityInstance use = user.use;
            try {
                if (use != null && abilities.advance(user, use)) {
                    sweep(user, use);
                }
            } catch (Throwable thrown) {
                callbacks.fail(user.actor, "tracing its strike", thrown);
                abilities.cut(user, "tracing it failed");
            }
        }
    }

    private void sweep(FighterState user, AbilityInstance use) {
        for (int i = 0; use.startedAt < clock.end() && i < use.windows.length; i++) {
            if (use.windows[i].opensAt <= clock.end()) {
                sweep(user, use, i);
            }
        }
    }

    private void sweep(FighterState user, AbilityInstance use, int index) {
        HitWindow window = use.windows[index];
        AbilitySpec.Step step = use.ability.steps[index];
        long first = Math.max(window.opensAt, clock.start());
        long last = Math.max(first, Math.min(Math.min(window.closesAt, use.endsAt()), clock.end()));
        if (window.attack == 0) {
            open(user, use, index, first);
        }
        boolean closes = window.closesAt <= clock.end();
        double done = closes ? 1 : Math.min(1, (double) (last - window.opensAt) / Math.max(1, step.length()));
        if (use.motion.trail.known && step.strike().isMelee()) {
            blades.sweep(user, use, index, first, last, done);
        }
        window.done = done;
        if (closes) {
            window.markClosed(clock.end());
        }
    }

    private void open(FighterState user, AbilityInstance use, int window, long time) {
        use.windows[window].attack = attacks.next();
        HitQueue.Item item = queue.add(HitQueue.Kind.OPENING, time, use, window);
        item.other = use.target;
        if (use.motion.trail.known && use.ability.strike(window).kind == StrikeSpec.Kind.PROJECTILE) {
            item.shot = projectiles.fire(user, use, window, time);
        }
    }
}
