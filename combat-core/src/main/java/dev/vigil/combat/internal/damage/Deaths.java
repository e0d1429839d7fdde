package dev.vigil.combat.internal.damage;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.CombatEvents;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.internal.fighter.ActiveEffects;
import dev.vigil.combat.internal.fighter.AttributeValue;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.host.AgentEvents;
import dev.vigil.combat.internal.host.CombatHost;
import org.jspecify.annotations.Nullable;

/** Kills fighters and revives them. */
public final class Deaths {
    private final CombatClock clock;
    private final ActiveEffects effects;
    private final HitReactions reactions;
    private final CombatHost host;

    public Deaths(CombatClock clock, ActiveEffects effects, HitReactions reactions, CombatHost host) {
        this.clock = clock;
        this.effects = effects;
        this.reactions = reactions;
        this.host = host;
    }

    void killIfOutOfHealth(FighterState fighter, @Nullable AiActor killer) {
        if (fighter.isOutOfHealth()) {
            kill(fighter, killer);
        }
    }

    /** Does nothing to one that is dead or removed. */
    public void kill(FighterState fighter, @Nullable AiActor killer) {
        AiActor actor = fighter.actor;
        if (fighter.dead || actor.isRemoved()) {
            return;
        }
        fighter.dead = true;
        fighter.wake();
        fighter.add(GameAttribute.HEALTH, -Double.MAX_VALUE, clock.instant());
        for (AttributeValue value : fighter.attributes) {
            value.hold(clock.instant(), Ticks.NEVER);
        }
        if (fighter.stagger != null) {
            fighter.stagger.reset(actor);
        }
        effects.endAll(fighter, clock.instant());
        actor.addTag(CombatTags.DEAD);
        host.tracer().died(actor, killer);
        reactions.interrupt(fighter, "it died");
        host.others().releaseAround(actor);
        Agent<?> winner = killer == null || killer == actor ? null : killer.agent();
        if (winner != null) {
            AgentEvents.send(winner, CombatEvents.KILLED, actor).because("it killed {actor}");
        }
        host.listeners().died(actor, killer);
        // A listener may have revived it.
        if (fighter.dead) {
            dispose(actor, fighter.kind.afterDeath(), killer);
        }
    }

    private static void dispose(AiActor actor, AfterDeath fate, @Nullable AiActor killer) {
        Agent<?> agent = actor.agent();
        if (fate == AfterDeath.REMOVE_ACTOR) {
            actor.remove();
        } else if (agent != null && fate == AfterDeath.RELEASE_AGENT) {
            agent.release();
        } else if (agent != null) {
            AgentEvents.send(agent, CombatEvents.DIED, killer).because("it died");
        }
    }

    /** Does nothing to one that lives or was removed. */
    public void revive(FighterState fighter) {
        if (fighter.dead && !fighter.actor.isRemoved()) {
            fighter.dead = false;
            fighter.wake();
            fighter.actor.removeTag(CombatTags.DEAD);
            for (AttributeValue value : fighter.attributes) {
                value.restart(clock.instant());
            }
            fighter.publishAll(clock.instant());
        }
    }
}
