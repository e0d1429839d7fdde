package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a hit does to its victim, death included. */
final class Impacts {
    private static final int MAX_NESTING = 16;

    private final Combat combat;
    private final Axes axes;
    /** One for each level of listeners that answer a hit with a hit. */
    private final List<Hit> hits = new ArrayList<>();

    private final Vec facing = new Vec();
    private int depth;

    Impacts(Combat combat, Axes axes) {
        this.combat = combat;
        this.axes = axes;
    }

    /** Returns false, doing nothing, if the victim is dead. */
    boolean land(
            AiActor attacker,
            Combatant victim,
            @Nullable Ability ability,
            Strike strike,
            long attack,
            Vec point,
            Vec direction) {
        if (!victim.isAlive()) {
            return false;
        }
        if (depth == MAX_NESTING) {
            throw new IllegalStateException("listeners have answered a hit with a hit " + MAX_NESTING + " deep");
        }
        if (depth == hits.size()) {
            hits.add(new Hit(attacker, victim.actor, strike));
        }
        Hit hit = hits.get(depth++);
        try {
            hit.attacker = attacker;
            hit.victim = victim.actor;
            hit.ability = ability;
            hit.strike = strike;
            hit.attack = attack;
            hit.time = combat.instant();
            axes.space.flatten(hit.point.set(point));
            axes.space.flatten(hit.direction.set(direction)).normalize();
            judge(hit, victim);
            announce(hit, victim);
            follow(hit, victim);
        } finally {
            depth--;
        }
        return true;
    }

    private void judge(Hit hit, Combatant victim) {
        Reactions rules = victim.kind.reactions;
        boolean blocked = !hit.strike.unblockable
                && victim.actor.hasTag(CombatTags.BLOCKING)
                && rules.blocks(victim.actor.facing(facing).dot(hit.direction));
        if (!blocked) {
            victim.add(GameAttribute.HEALTH, -hit.strike.damage);
            victim.add(GameAttribute.POISE, victim.footing.isSteady() ? 0 : -hit.strike.poiseDamage);
        }
        hit.poise = victim.fraction(GameAttribute.POISE);
        Reaction reaction = victim.fraction(GameAttribute.HEALTH) > 0 ? reaction(victim, 0) : Reaction.DEATH;
        hit.reaction = blocked ? null : reaction;
        hit.interrupts = !blocked && victim.footing.yieldsTo(reaction);
        hit.knockback.set(0, 0, 0);
        if (hit.interrupts) {
            hit.knockback.addScaled(
                    axes.level(facing.set(hit.direction)), rules.distance(reaction) * hit.strike.knockback);
        }
    }

    /** The reaction to a further loss of poise. */
    private static Reaction reaction(Combatant victim, double loss) {
        Gauge poise = victim.gauge(GameAttribute.POISE);
        return poise == null
                ? Reaction.FLINCH
                : victim.kind.reactions.at(Math.max(0, victim.fraction(GameAttribute.POISE) - loss / poise.stat.max()));
    }

    /** How far the first of an ability's windows that can do so would knock a victim now, if not blocked. */
    static double foreseeKnockback(Ability ability, Combatant victim) {
        double loss = 0;
        for (Ability.Step step : ability.steps) {
            loss += step.strike().poiseDamage;
            Reaction reaction = reaction(victim, loss);
            if (step.strike().kind != Strike.Kind.ON_SELF && victim.footing.yieldsTo(reaction)) {
                return victim.kind.reactions.distance(reaction) * step.strike().knockback;
            }
        }
        return 0;
    }

    private void announce(Hit hit, Combatant victim) {
        tell(
                hit,
                hit.attacker,
                hit.isBlocked() ? CombatEvents.DEFLECTED : CombatEvents.LANDED,
                hit.victim,
                hit.isBlocked() ? "{actor} blocked its hit" : "it hit {actor}");
        if (hit.isBlocked()) {
            tell(hit, hit.victim, CombatEvents.BLOCKED, hit.attacker, "it blocked {actor}");
        } else if (!hit.interrupts) {
            tell(
                    hit,
                    hit.victim,
                    hit.reaction == Reaction.DEATH ? null : CombatEvents.FLINCHED,
                    hit.attacker,
                    "{actor} hit it");
        } else if (hit.reaction == Reaction.STAGGER) {
            tell(hit, hit.victim, CombatEvents.STAGGERED, hit.attacker, "{actor} staggered it");
        } else {
            tell(hit, hit.victim, CombatEvents.KNOCKED_DOWN, hit.attacker, "{actor} knocked it down");
        }
        if (!hit.isBlocked()) {
            combat.peers().feel(victim.actor, hit.attacker, hit.damage());
        }
        combat.listeners.hit(hit);
    }

    private static void tell(Hit hit, AiActor party, @Nullable GameTag event, AiActor other, String why) {
        Agent<?> agent = party.agent();
        if (agent != null && event != null) {
            CombatEvents.send(agent, event, other)
                    .at(hit.point)
                    .number(hit.damage())
                    .object(hit.ability)
                    .because(why);
        }
        if (agent != null && agent.isTraced()) {
            agent.report(new CombatRecord.Struck(party, hit));
        }
    }

    private void follow(Hit hit, Combatant victim) {
        dieIfSpent(victim, hit.attacker);
        Reaction reaction = hit.reaction;
        // A listener may have killed it, or knocked it down.
        if (reaction != null && hit.interrupts && victim.isAlive() && victim.footing.yieldsTo(reaction)) {
            victim.footing.reel(reaction);
            String cause = reaction == Reaction.STAGGER ? "it was staggered" : "it was knocked down";
            interrupt(victim, cause);
            combat.peers().push(victim, hit.knockback);
        }
        for (int i = 0; reaction != null && i < hit.strike.effects.length; i++) {
            victim.afflictions.apply(hit.strike.effects[i], hit.attacker, "a hit");
        }
    }

    private void interrupt(Combatant victim, String cause) {
        victim.use.cut(cause);
        combat.peers().releaseTokens(victim.actor, cause);
        Agent<?> agent = victim.actor.agent();
        if (agent != null) {
            agent.interrupt(cause);
        }
    }

    void dieIfSpent(Combatant fighter, @Nullable AiActor killer) {
        if (fighter.fraction(GameAttribute.HEALTH) <= 0) {
            die(fighter, killer);
        }
    }

    void die(Combatant fighter, @Nullable AiActor killer) {
        AiActor actor = fighter.actor;
        if (fighter.dead || actor.isRemoved()) {
            return;
        }
        fighter.dead = true;
        fighter.add(GameAttribute.HEALTH, -Double.MAX_VALUE);
        for (Gauge gauge : fighter.gauges) {
            gauge.hold(combat.instant(), Ticks.NEVER);
        }
        fighter.footing.reset();
        fighter.afflictions.endAll();
        actor.addTag(CombatTags.DEAD);
        Agent<?> traced = fighter.traced();
        if (traced != null) {
            traced.report(new CombatRecord.Died(actor, killer));
        }
        interrupt(fighter, "it died");
        combat.peers().releaseAround(actor);
        Agent<?> winner = killer == null || killer == actor ? null : killer.agent();
        if (winner != null) {
            CombatEvents.send(winner, CombatEvents.KILLED, actor).because("it killed {actor}");
        }
        combat.listeners.died(actor, killer);
        Agent<?> agent = actor.agent();
        if (!fighter.dead) {
            return;
        } else if (fighter.kind.afterDeath == AfterDeath.REMOVE_ACTOR) {
            actor.remove();
        } else if (agent != null && fighter.kind.afterDeath == AfterDeath.RELEASE_AGENT) {
            agent.release();
        } else if (agent != null) {
            CombatEvents.send(agent, CombatEvents.DIED, killer).because("it died");
        }
    }

    void revive(Combatant fighter) {
        if (fighter.dead) {
            fighter.dead = false;
            combat.roster.markBusy(fighter);
            fighter.actor.removeTag(CombatTags.DEAD);
            for (Gauge gauge : fighter.gauges) {
                gauge.restart(combat.instant());
            }
            fighter.publishAll();
        }
    }
}
