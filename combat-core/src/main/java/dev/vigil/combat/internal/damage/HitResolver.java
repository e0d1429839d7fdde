package dev.vigil.combat.internal.damage;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Vec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.CombatEvents;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hit;
import dev.vigil.combat.Reaction;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.host.AgentEvents;
import dev.vigil.combat.internal.host.CombatHost;
import dev.vigil.combat.internal.spec.EffectSpec;
import dev.vigil.combat.internal.spec.StrikeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes a hit through its steps: assess what it is to do, deal that, announce it, and let the consequences follow. */
public final class HitResolver {
    private static final int MAX_NESTING = 16;

    private final CombatClock clock;
    private final BodyAxes axes;
    private final HitReactions reactions;
    private final Deaths deaths;
    private final EffectRunner effects;
    private final CombatHost host;
    private final Function<HitInfo, Hit> handles;
    /** One for each level of listeners that answer a hit with a hit. */
    private final List<HitInfo> hits = new ArrayList<>();

    private final Vec scratch = new Vec();
    private int depth;

    public HitResolver(
            CombatClock clock,
            BodyAxes axes,
            HitReactions reactions,
            Deaths deaths,
            EffectRunner effects,
            CombatHost host,
            Function<HitInfo, Hit> handles) {
        this.clock = clock;
        this.axes = axes;
        this.reactions = reactions;
        this.deaths = deaths;
        this.effects = effects;
        this.host = host;
        this.handles = handles;
    }

    /** Does nothing if the victim is dead. */
    public void land(
            AiActor attacker,
            FighterState victim,
            @Nullable Ability ability,
            StrikeSpec strike,
            long attack,
            Vec point,
            Vec direction) {
        if (!victim.isAlive()) {
            return;
        }
        if (depth == MAX_NESTING) {
            throw new IllegalStateException("listeners have answered a hit with a hit " + MAX_NESTING + " deep");
        }
        if (depth == hits.size()) {
            hits.add(new HitInfo(attacker, victim.actor, strike, handles));
        }
        HitInfo hit = hits.get(depth++);
        try {
            hit.attacker = attacker;
            hit.victim = victim.actor;
            hit.ability = ability;
            hit.strike = strike;
            hit.attack = attack;
            hit.time = clock.instant();
            axes.space.flatten(hit.point.set(point));
            axes.space.flatten(hit.direction.set(direction)).normalize();
            assess(hit, victim);
            deal(hit, victim);
            announce(hit);
            followUp(hit, victim);
        } finally {
            depth--;
        }
    }

    /** Decides the block and the damage, and changes nothing. The later steps go by the hit, and not by its strike. */
    private void assess(HitInfo hit, FighterState victim) {
        hit.blocked = !hit.strike.unblockable
                && victim.actor.hasTag(CombatTags.BLOCKING)
                && victim.kind.reactions().blocks(victim.actor.facing(scratch).dot(hit.direction));
        hit.damage = hit.blocked ? 0 : hit.strike.damage;
        hit.poiseDamage = hit.blocked || victim.isSteady(hit.time) ? 0 : hit.strike.poiseDamage;
    }

    private void deal(HitInfo hit, FighterState victim) {
        victim.add(GameAttribute.HEALTH, -hit.damage, hit.time);
        victim.add(GameAttribute.POISE, -hit.poiseDamage, hit.time);
        Reaction reaction = victim.isOutOfHealth() ? Reaction.DEATH : reactions.reactionTo(victim, 0);
        hit.poiseLeft = victim.fraction(GameAttribute.POISE, hit.time);
        hit.reaction = hit.blocked ? null : reaction;
        hit.interrupts = !hit.blocked && victim.yieldsTo(reaction, hit.time);
        hit.knockback.set(0, 0, 0);
        if (hit.interrupts) {
            double distance = victim.kind.reactions().distance(reaction) * hit.strike.knockback;
            hit.knockback.addScaled(axes.level(scratch.set(hit.direction)), distance);
        }
    }

    private void announce(HitInfo hit) {
        if (hit.blocked) {
            tell(hit, hit.attacker, CombatEvents.DEFLECTED, hit.victim, "{actor} blocked its hit");
            tell(hit, hit.victim, CombatEvents.BLOCKED, hit.attacker, "it blocked {actor}");
        } else {
            tell(hit, hit.attacker, CombatEvents.LANDED, hit.victim, "it hit {actor}");
            tellVictim(hit);
            host.others().reportDamage(hit.victim, hit.attacker, hit.damage);
        }
        host.listeners().hit(hit.handle);
    }

    private void tellVictim(HitInfo hit) {
        if (hit.reaction == Reaction.DEATH) {
            host.tracer().struck(hit.victim, hit.handle);
        } else if (!hit.interrupts) {
            tell(hit, hit.victim, CombatEvents.FLINCHED, hit.attacker, "{actor} hit it");
        } else if (hit.reaction == Reaction.STAGGER) {
            tell(hit, hit.victim, CombatEvents.STAGGERED, hit.attacker, "{actor} staggered it");
        } else {
            tell(hit, hit.victim, CombatEvents.KNOCKED_DOWN, hit.attacker, "{actor} knocked it down");
        }
    }

    private void tell(HitInfo hit, AiActor party, GameTag event, AiActor other, String why) {
        Agent<?> agent = party.agent();
        if (agent != null) {
            AgentEvents.send(agent, event, other)
                    .at(hit.point)
                    .number(hit.damage)
                    .object(hit.ability)
                    .because(why);
        }
        host.tracer().struck(party, hit.handle);
    }

    private void followUp(HitInfo hit, FighterState victim) {
        deaths.killIfOutOfHealth(victim, hit.attacker);
        Reaction reaction = hit.reaction;
        if (reaction == null) {
            return;
        }
        // A listener may have killed it, or knocked it down.
        if (hit.interrupts && victim.isAlive() && victim.yieldsTo(reaction, hit.time)) {
            reactions.reel(victim, reaction, hit.knockback);
        }
        for (EffectSpec effect : hit.strike.effects) {
            effects.apply(victim, effect, hit.attacker, "a hit");
        }
    }

    /** Lets go of the actors that the last hits named. */
    public void compact() {
        hits.clear();
    }
}
