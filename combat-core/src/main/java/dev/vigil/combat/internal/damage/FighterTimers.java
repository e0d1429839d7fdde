package dev.vigil.combat.internal.damage;

import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.fighter.AbilityRunner;
import dev.vigil.combat.internal.fighter.ActiveEffects;
import dev.vigil.combat.internal.fighter.AttributeValue;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.Cooldowns;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.fighter.Staggers;
import java.util.Objects;

/** Runs what falls due for fighters: the ends of abilities, staggers and cooldowns, effects, and recovering attributes. */
public final class FighterTimers {
    private final FighterRoster roster;
    private final CombatClock clock;
    private final AbilityRunner abilities;
    private final Cooldowns cooldowns;
    private final Staggers staggers;
    private final HitReactions reactions;
    private final EffectRunner effects;

    public FighterTimers(
            FighterRoster roster,
            CombatClock clock,
            AbilityRunner abilities,
            Cooldowns cooldowns,
            Staggers staggers,
            HitReactions reactions,
            EffectRunner effects) {
        this.roster = roster;
        this.clock = clock;
        this.abilities = abilities;
        this.cooldowns = cooldowns;
        this.staggers = staggers;
        this.reactions = reactions;
        this.effects = effects;
    }

    /** Runs, in order of time, whatever is due for one fighter by a time within the update. */
    public void catchUp(FighterState fighter, long time) {
        for (long due; (due = nextEvent(fighter)) <= time && !fighter.actor.isRemoved(); ) {
            clock.resolveAt(due);
            ActiveEffects.Entry effect = ActiveEffects.firstDue(fighter);
            if (effect != null && effect.dueAt() == due) {
                effects.runDue(fighter, effect, time);
            } else if (fighter.stagger != null && fighter.stagger.endsAt() == due) {
                reactions.recover(fighter, fighter.stagger);
            } else {
                abilities.runOut(fighter, Objects.requireNonNull(fighter.use));
            }
        }
    }

    private static long nextEvent(FighterState fighter) {
        ActiveEffects.Entry effect = ActiveEffects.firstDue(fighter);
        long due = effect == null ? Ticks.NEVER : effect.dueAt();
        due = fighter.stagger == null ? due : Math.min(due, fighter.stagger.endsAt());
        return fighter.use == null ? due : Math.min(due, fighter.use.endsAt());
    }

    /** Brings each fighter that is due to the end of the update, and lets it sleep until it is next due. */
    public void finishUpdate() {
        long end = clock.end();
        for (FighterState fighter = roster.firstDue(end); fighter != null; fighter = roster.nextDue(fighter, end)) {
            catchUp(fighter, end);
            clock.resolveAt(end);
            for (AttributeValue value : fighter.attributes) {
                if (value.risesAfter(clock.start()) < end) {
                    fighter.publish(value, end);
                }
            }
            long due = Math.min(
                    nextEvent(fighter), Math.min(cooldowns.expire(fighter, end), staggers.expire(fighter, end)));
            for (AttributeValue value : fighter.attributes) {
                due = Math.min(due, value.risesAfter(end));
            }
            if (fighter.use != null) {
                due = Math.min(due, fighter.use.dormant ? fighter.use.followedFrom() : end);
            }
            fighter.sleep();
            fighter.wakeBy(due);
        }
    }
}
