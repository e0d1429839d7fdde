package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Vec;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.Area;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Perception;
import org.jspecify.annotations.Nullable;

/** The other systems that combat works with. Each call does nothing if that system is not installed. */
final class Peers {
    private final Combat combat;
    private final @Nullable Tokens tokens;
    private final @Nullable CombatCircle circle;
    private final @Nullable Perception perception;
    final @Nullable Movement movement;
    final Floors floors;

    Peers(Combat combat, AiWorld world) {
        this.combat = combat;
        tokens = find(world, Tokens.class);
        circle = find(world, CombatCircle.class);
        perception = find(world, Perception.class);
        movement = find(world, Movement.class);
        floors = new Floors(world.space(), movement == null ? null : movement.navigator(), combat.walls.level);
        if (movement != null) {
            movement.holdWhile(CombatTags.REELING).holdWhile(CombatTags.DEAD);
        }
    }

    private static <S extends AiSystem> @Nullable S find(AiWorld world, Class<S> type) {
        return world.hasSystem(type) ? world.system(type) : null;
    }

    void commit(AiActor actor) {
        if (tokens != null) {
            tokens.commit(actor);
        }
    }

    void releaseTokens(AiActor actor, String cause) {
        if (tokens != null) {
            tokens.releaseAll(actor, cause);
        }
    }

    /** Ends the dead actor's place in a circle, and all that others hold against it. */
    void releaseAround(AiActor dead) {
        if (tokens != null) {
            tokens.releaseTarget(dead, "its target died");
        }
        if (circle != null) {
            circle.release(dead);
            circle.releaseTarget(dead);
        }
    }

    void feel(AiActor victim, @Nullable AiActor attacker, double damage) {
        if (perception != null && !victim.isRemoved() && attacker != victim) {
            perception.reportDamage(victim, attacker == null || attacker.isRemoved() ? null : attacker, damage);
        }
    }

    void push(Combatant victim, Vec displacement) {
        try {
            if (movement != null && displacement.length() > 0) {
                movement.push(victim.actor, displacement, victim.kind.reactions.pushSeconds, clearance(victim));
            }
        } catch (RuntimeException thrown) {
            combat.blame(victim.actor, "knocking it back", thrown);
        }
    }

    /** How far from walls a fighter is kept. */
    double clearance(Combatant fighter) {
        Walk walk = walkOf(fighter.actor);
        return walk == null ? fighter.kind.radius : walk.radius();
    }

    @Nullable
    Walk walkOf(AiActor actor) {
        Agent<?> agent = actor.agent();
        return movement == null || agent == null ? null : movement.walkOf(agent);
    }

    void avoid(Area area, boolean avoided) {
        if (movement != null && avoided) {
            movement.avoid(area);
        } else if (movement != null) {
            movement.stopAvoiding(area);
        }
    }
}
