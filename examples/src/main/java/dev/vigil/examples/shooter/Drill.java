package dev.vigil.examples.shooter;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Faction;
import dev.vigil.examples.stage.Role;
import dev.vigil.examples.stage.Scene;
import dev.vigil.utility.UtilityAction;
import java.util.HashSet;
import java.util.Set;

/** Plays a fight through, to see whether its site makes for a whole story. */
final class Drill {
    /** Leaves a margin within a run of a minute. */
    private static final int SECONDS = 55;

    private Drill() {}

    /** From 0 to 1: half for an outcome in time, and half for the share of the actions that somebody chose. */
    static double grade(Scene scene, int hz) {
        Set<String> chosen = new HashSet<>();
        Set<Faction> standing = new HashSet<>();
        for (int update = 0; update < SECONDS * hz && (update == 0 || standing.size() > 1); update++) {
            scene.world().update(1.0 / hz);
            standing.clear();
            for (Role role : scene.cast()) {
                Agent<?> agent = role.actor().agent();
                UtilityAction<?> action = agent == null ? null : SoldierAi.BRAIN.bestAction(agent);
                if (action != null) {
                    standing.add(role.actor().faction());
                    chosen.add(action.name());
                }
            }
        }
        return (standing.size() > 1 ? 0 : 0.5)
                + 0.5 * chosen.size() / scene.plot().states().size();
    }
}
