package dev.vigil.combat.internal.damage;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.internal.fighter.ActiveEffects;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.host.CombatHost;
import dev.vigil.combat.internal.spec.Amount;
import dev.vigil.combat.internal.spec.EffectSpec;
import org.jspecify.annotations.Nullable;

/** Applies effects to fighters, runs their periods, and ends them. */
public final class EffectRunner {
    private final CombatClock clock;
    private final ActiveEffects active;
    private final Deaths deaths;
    private final CombatHost host;

    public EffectRunner(CombatClock clock, ActiveEffects active, Deaths deaths, CombatHost host) {
        this.clock = clock;
        this.active = active;
        this.deaths = deaths;
        this.host = host;
    }

    /** Does nothing to a dead fighter. One that has the effect already starts its duration anew. */
    public void apply(FighterState fighter, EffectSpec effect, @Nullable AiActor source, String cause) {
        if (!fighter.isAlive()) {
            return;
        }
        if (effect.isInstant()) {
            change(fighter, effect, source, null, cause);
            return;
        }
        long time = clock.instant();
        ActiveEffects.Entry known = ActiveEffects.find(fighter, effect);
        ActiveEffects.Entry entry = known != null ? known : active.add(fighter, effect);
        entry.source = source;
        entry.endsAt = effect.duration == 0 ? Ticks.NEVER : Ticks.after(time, effect.duration);
        fighter.wake();
        if (known != null) {
            return;
        }
        entry.nextPeriod = effect.period == 0 ? Ticks.NEVER : Ticks.after(time, effect.period);
        for (GameTag tag : effect.grants) {
            fighter.actor.addTag(tag);
        }
        if (effect.period == 0) {
            change(fighter, effect, source, entry.made, cause);
        } else {
            host.tracer().affected(fighter.actor, effect.definition, source, cause);
        }
    }

    /** Ends an effect early, if it is on the fighter. */
    public void remove(FighterState fighter, EffectSpec effect) {
        ActiveEffects.Entry entry = ActiveEffects.find(fighter, effect);
        if (entry != null) {
            end(fighter, entry);
        }
    }

    /** Deals with the period or the end that is due next, on the way to {@code goal}. */
    void runDue(FighterState fighter, ActiveEffects.Entry entry, long goal) {
        if (entry.nextPeriod <= entry.endsAt) {
            entry.nextPeriod =
                    EffectSpec.nextPeriod(entry.nextPeriod, entry.effect.period, Math.min(goal, entry.endsAt));
            change(fighter, entry.effect, entry.source, null, "a period ended");
        } else {
            end(fighter, entry);
        }
    }

    private void end(FighterState fighter, ActiveEffects.Entry entry) {
        active.end(fighter, entry, clock.instant());
        deaths.killIfOutOfHealth(fighter, entry.source);
    }

    /** Notes in {@code made}, if there is one, the changes that there was room for. */
    private void change(
            FighterState fighter, EffectSpec effect, @Nullable AiActor source, double @Nullable [] made, String cause) {
        double harm = 0;
        for (int i = 0; i < effect.changes.length; i++) {
            Amount amount = effect.changes[i];
            double change = fighter.add(amount.attribute(), amount.size(), clock.instant());
            harm -= amount.attribute().equals(GameAttribute.HEALTH) ? amount.size() : 0;
            if (made != null) {
                made[i] = change;
            }
        }
        host.tracer().affected(fighter.actor, effect.definition, source, cause);
        if (harm > 0) {
            host.others().reportDamage(fighter.actor, source, harm);
        }
        host.listeners().effectApplied(fighter.actor, effect.definition, source);
        deaths.killIfOutOfHealth(fighter, source);
    }
}
