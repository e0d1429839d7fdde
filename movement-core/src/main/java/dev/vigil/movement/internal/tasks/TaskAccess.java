package dev.vigil.movement.internal.tasks;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.movement.Route;
import dev.vigil.movement.Trip;
import dev.vigil.movement.Walk;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.Walker;

/** How the stock tasks get behind the public classes. Each is handed it when it is made. */
public interface TaskAccess {
    TripState state(Trip trip);

    RoutePlan plan(Route route);

    TaskSearches searches(AiWorld world);

    /**
     * The agent's walker.
     *
     * @throws IllegalStateException in the name of {@code user}, if the agent has no {@link Walk}
     */
    Walker walker(Agent<?> agent, String user);
}
