package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.Vec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.internal.damage.EffectRunner;
import dev.vigil.combat.internal.damage.FighterTimers;
import dev.vigil.combat.internal.damage.HitResolver;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.host.CombatListeners;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.StrikeSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out the {@link HitQueue}: opens windows, stops projectiles and lands hits, unless something earlier forbids. */
public final class HitDispatcher {
    private final HitQueue queue;
    private final FighterRoster roster;
    private final CombatClock clock;
    private final FighterTimers timers;
    private final HitResolver hits;
    private final EffectRunner effects;
    private final CombatListeners listeners;
    private final Vec velocity = new Vec();

    public HitDispatcher(
            HitQueue queue,
            FighterRoster roster,
            CombatClock clock,
            FighterTimers timers,
            HitResolver hits,
            EffectRunner effects,
            CombatListeners listeners) {
        this.queue = queue;
        this.roster = roster;
        this.clock = clock;
        this.timers = timers;
        this.hits = hits;
        this.effects = effects;
        this.listeners = listeners;
    }

    public void dispatchAll() {
        for (HitQueue.Item item = queue.next(); item != null; item = queue.next()) {
            dispatch(item);
        }
    }

    private void dispatch(HitQueue.Item item) {
        FighterState attacker = roster.find(item.attacker());
        FighterState victim = item.kind == HitQueue.Kind.CONTACT && item.other != null ? roster.find(item.other) : null;
        if (attacker != null) {
            // Not past it, so that a window at the very end of a timeline comes before that end.
            timers.catchUp(attacker, item.time - 1);
        }
        if (victim != null) {
            timers.catchUp(victim, item.time);
        }
        clock.resolveAt(item.time);
        ProjectileState shot = item.shot;
        if (item.use != null && (item.attacker().isRemoved() || item.use.cutAt < item.time)) {
            if (shot != null) {
                shot.flying = false;
            }
        } else if (item.kind == HitQueue.Kind.OPENING) {
            open(item, Objects.requireNonNull(attacker));
        } else if ((shot == null || shot.flying)
                && (item.kind == HitQueue.Kind.STOP || (victim != null && victim.isAlive()))) {
            meet(item, victim);
        }
    }

    private void open(HitQueue.Item item, FighterState user) {
        Ability ability = item.ability().definition;
        StrikeSpec strike = item.ability().strike(item.window);
        listeners.windowOpened(user.actor, ability, item.window, item.other);
        ProjectileState shot = item.shot;
        if (shot != null) {
            listeners.projectileFired(
                    user.actor, ability, item.attack, item.point.set(shot.origin), shot.velocity(velocity));
        } else if (strike.kind == StrikeSpec.Kind.ON_SELF) {
            effects.apply(user, strike.effects[0], user.actor, "its own ability");
        }
    }

    /** With no victim, a projectile has met a wall or the end of its range. */
    private void meet(HitQueue.Item item, @Nullable FighterState victim) {
        if (item.shot != null) {
            item.shot.flying = false;
            listeners.projectileStopped(item.attacker(), item.attack, item.point);
        }
        if (victim != null) {
            AbilitySpec ability = item.ability();
            hits.land(
                    item.attacker(),
                    victim,
                    ability.definition,
                    ability.strike(item.window),
                    item.attack,
                    item.point,
                    item.direction);
        }
    }
}
