package dev.vigil.combat.internal.damage;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Vec;
import dev.vigil.combat.CombatEvents;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.fighter.AbilityRunner;
import dev.vigil.combat.internal.fighter.AttributeValue;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.fighter.StaggerState;
import dev.vigil.combat.internal.fighter.Staggers;
import dev.vigil.combat.internal.host.AgentEvents;
import dev.vigil.combat.internal.host.CombatHost;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.StrikeSpec;

/** Staggers fighters, knocks them down and back, and gets them up again. */
public final class HitReactions {
    private final CombatClock clock;
    private final Staggers staggers;
    private final AbilityRunner abilities;
    private final CombatHost host;

    public HitReactions(CombatClock clock, Staggers staggers, AbilityRunner abilities, CombatHost host) {
        this.clock = clock;
        this.staggers = staggers;
        this.abilities = abilities;
        this.host = host;
    }

    /** The reaction to a further loss of poise. */
    Reaction reactionTo(FighterState victim, double loss) {
        AttributeValue poise = victim.find(GameAttribute.POISE);
        return poise == null
                ? Reaction.FLINCH
                : victim.kind.reactions().at(Math.max(0, poise.fraction(clock.instant()) - loss / poise.spec.max()));
    }

    /** How far the first of an ability's windows that can do so would knock a victim now, if not blocked. */
    public double foreseeKnockback(AbilitySpec ability, FighterState victim) {
        double loss = 0;
        for (AbilitySpec.Step step : ability.steps) {
            loss += step.strike().poiseDamage;
            Reaction reaction = reactionTo(victim, loss);
            if (step.strike().kind != StrikeSpec.Kind.ON_SELF && victim.yieldsTo(reaction, clock.instant())) {
                return victim.kind.reactions().distance(reaction) * step.strike().knockback;
            }
        }
        return 0;
    }

    void reel(FighterState victim, Reaction reaction, Vec knockback) {
        staggers.begin(victim, reaction, clock.instant());
        interrupt(victim, reaction == Reaction.STAGGER ? "it was staggered" : "it was knocked down");
        try {
            if (knockback.length() > 0) {
                host.others()
                        .push(
                                victim.actor,
                                knockback,
                                victim.kind.reactions().pushSeconds,
                                victim.clearance(host.others()));
            }
        } catch (RuntimeException thrown) {
            host.callbacks().fail(victim.actor, "knocking it back", thrown);
        }
    }

    /** Cuts its ability short, returns its tokens, and aborts its tasks. */
    void interrupt(FighterState victim, String cause) {
        abilities.cut(victim, cause);
        host.others().releaseTokens(victim.actor, cause);
        Agent<?> agent = victim.actor.agent();
        if (agent != null) {
            agent.interrupt(cause);
        }
    }

    void recover(FighterState fighter, StaggerState stagger) {
        AttributeValue poise = fighter.find(GameAttribute.POISE);
        boolean refill = stagger.isSpent();
        stagger.recover(fighter.actor, fighter.kind.reactions());
        if (refill && poise != null) {
            poise.fill(clock.instant());
            fighter.publish(poise, clock.instant());
        }
        Agent<?> agent = fighter.actor.agent();
        if (agent != null) {
            AgentEvents.send(agent, CombatEvents.RECOVERED, null);
        }
        host.listeners().recovered(fighter.actor);
    }
}
