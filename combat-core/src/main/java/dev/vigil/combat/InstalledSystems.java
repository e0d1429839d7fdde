package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Vec;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.internal.host.OtherSystems;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.Area;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.Walk;
import dev.vigil.perception.Perception;
import org.jspecify.annotations.Nullable;

/** The other systems of a world, as combat's machinery uses them. */
final class InstalledSystems implements OtherSystems {
    private final @Nullable Tokens tokens;
    private final @Nullable CombatCircle circle;
    private final @Nullable Perception perception;
    private final @Nullable Movement movement;

    InstalledSystems(AiWorld world) {
        tokens = find(world, Tokens.class);
        circle = find(world, CombatCircle.class);
        perception = find(world, Perception.class);
        movement = find(world, Movement.class);
        if (movement != null) {
            movement.holdWhile(CombatTags.REELING).holdWhile(CombatTags.DEAD);
        }
    }

    private static <S extends AiSystem> @Nullable S find(AiWorld world, Class<S> type) {
        return world.hasSystem(type) ? world.system(type) : null;
    }

    @Override
    public void commitTokens(AiActor actor) {
        if (tokens != null) {
            tokens.commit(actor);
        }
    }

    @Override
    public void releaseTokens(AiActor actor, String cause) {
        if (tokens != null) {
            tokens.releaseAll(actor, cause);
        }
    }

    @Override
    public void releaseAround(AiActor dead) {
        if (tokens != null) {
            tokens.releaseTarget(dead, "its target died");
        }
        if (circle != null) {
            circle.release(dead);
            circle.releaseTarget(dead);
        }
    }

    @Override
    public void reportDamage(AiActor victim, @Nullable AiActor attacker, double damage) {
        if (perception != null && !victim.isRemoved() && attacker != victim) {
            perception.reportDamage(victim, attacker == null || attacker.isRemoved() ? null : attacker, damage);
        }
    }

    @Override
    public void push(AiActor actor, Vec displacement, double seconds, double radius) {
        if (movement != null) {
            movement.push(actor, displacement, seconds, radius);
        }
    }

    @Override
    public void avoid(Area area, boolean avoided) {
        if (movement != null && avoided) {
            movement.avoid(area);
        } else if (movement != null) {
            movement.stopAvoiding(area);
        }
    }

    @Override
    public @Nullable Walk walkOf(AiActor actor) {
        Agent<?> agent = actor.agent();
        return movement == null || agent == null ? null : movement.walkOf(agent);
    }

    @Override
    public @Nullable Navigator navigator() {
        return movement == null ? null : movement.navigator();
    }
}
