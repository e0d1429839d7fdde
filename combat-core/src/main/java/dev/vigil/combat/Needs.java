package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Facts;
import dev.vigil.agent.internal.TraitNeed;

/** What combat's tasks ask of the world and the agent, checked when the agent is possessed. */
final class Needs {
    private static final String FIGHTER = "the Fighter trait: pass Fighter.health(...) to possess";

    private Needs() {}

    static void fighter(Assembly<?> assembly) {
        assembly.requires(Combat.class);
        assembly.requires(
                new TraitNeed<>(
                        Fighter.class, fighter -> true, agent -> combat(agent).isFighter(agent.actor())),
                FIGHTER);
    }

    static void ability(Assembly<?> assembly, Ability ability) {
        assembly.requires(
                agent -> combat(agent).catalog.knows(ability),
                "the ability '" + ability + "', which is unknown: list that same object in Combat.abilities");
        for (Amount cost : ability.costs) {
            assembly.requires(
                    new TraitNeed<>(
                            Fighter.class,
                            fighter -> fighter.find(cost.attribute()) != null,
                            agent -> combat(agent).require(agent.actor()).gauge(cost.attribute()) != null),
                    "the attribute '" + cost.attribute() + "', which ability '" + ability
                            + "' costs: give it one with Fighter.attribute");
        }
        for (String socket : ability.sockets) {
            assembly.requires(
                    agent -> combat(agent).catalog.hasSocket(agent.actor(), socket),
                    "the socket '" + socket + "' for ability '" + ability
                            + "': supply it for this class of pawn with Combat.socket");
        }
    }

    private static Combat combat(Agent<?> agent) {
        return agent.world().system(Combat.class);
    }

    static Combatant self(Facts<?> facts) {
        return combat(facts.agent()).require(facts.actor());
    }
}
