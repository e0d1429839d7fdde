package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.internal.spi.TraitNeed;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.host.SystemAccess;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.Amount;
import dev.vigil.combat.internal.spec.FighterSpec;
import java.util.function.Function;

/** Lets tasks, which worlds share, reach the combat of one, and say what they need of it when an agent is possessed. */
public final class CombatAccess {
    private final SystemAccess<TaskSupport> system;
    private final Function<Ability, AbilitySpec> abilitySpecs;
    private final Function<Fighter, FighterSpec> fighterSpecs;

    public CombatAccess(
            SystemAccess<TaskSupport> system,
            Function<Ability, AbilitySpec> abilitySpecs,
            Function<Fighter, FighterSpec> fighterSpecs) {
        this.system = system;
        this.abilitySpecs = abilitySpecs;
        this.fighterSpecs = fighterSpecs;
    }

    public TaskSupport in(AiWorld world) {
        return system.in(world);
    }

    AbilitySpec specOf(Ability ability) {
        return abilitySpecs.apply(ability);
    }

    public void requireFighter(Assembly<?> assembly) {
        system.require(assembly);
        assembly.requires(
                new TraitNeed<>(
                        Fighter.class, fighter -> true, agent -> roster(agent).find(agent.actor()) != null),
                "the Fighter trait: pass Fighter.health(...) to possess");
    }

    public void requireAbility(Assembly<?> assembly, Ability needed) {
        AbilitySpec ability = specOf(needed);
        assembly.requires(
                agent -> in(agent.world()).catalog().knows(ability),
                "the ability '" + ability + "', which is unknown: list that same object in Combat.abilities");
        for (Amount cost : ability.costs) {
            assembly.requires(
                    new TraitNeed<>(
                            Fighter.class,
                            fighter -> fighterSpecs.apply(fighter).find(cost.attribute()) != null,
                            agent -> roster(agent).require(agent.actor()).find(cost.attribute()) != null),
                    "the attribute '" + cost.attribute() + "', which ability '" + ability
                            + "' costs: give it one with Fighter.attribute");
        }
        for (String socket : ability.sockets) {
            assembly.requires(
                    agent -> in(agent.world()).sockets().has(agent.actor(), socket),
                    "the socket '" + socket + "' for ability '" + ability
                            + "': supply it for this class of pawn with Combat.socket");
        }
    }

    private FighterRoster roster(Agent<?> agent) {
        return in(agent.world()).roster();
    }
}
