package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.state.HandleFactory;
import dev.vigil.movement.internal.state.MotionState;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.WalkSettings;
import dev.vigil.movement.internal.state.Walker;
import dev.vigil.movement.internal.tasks.RoutePlan;
import dev.vigil.movement.internal.tasks.TaskAccess;
import dev.vigil.movement.internal.tasks.TaskSearches;

/** Lets the internal packages make the public handles and see behind them, with no public member for that. */
final class MovementBridge implements HandleFactory {
    static final TaskAccess TASKS = new TaskAccess() {
        @Override
        public TripState state(Trip trip) {
            return trip.state;
        }

        @Override
        public RoutePlan plan(Route route) {
            return route.plan;
        }

        @Override
        public TaskSearches searches(AiWorld world) {
            return world.system(Movement.class).parts().searches;
        }

        @Override
        public Walker walker(Agent<?> agent, String user) {
            return agent.world().system(Movement.class).requireWalker(agent, user);
        }
    };

    private final Movement movement;

    MovementBridge(Movement movement) {
        this.movement = movement;
    }

    @Override
    public Walk walk(WalkSettings settings) {
        return new Walk(settings);
    }

    @Override
    public Trip trip(TripState state) {
        return new Trip(movement.parts(), state);
    }

    @Override
    public Motion motion(MotionState state) {
        return new Motion(state);
    }

    @Override
    public MoveRecord planned(AiActor actor, Vec goal, NavPath path, String cause) {
        return new MoveRecord.Planned(actor, goal, path, cause);
    }

    @Override
    public MoveRecord gaveUp(AiActor actor, Vec goal, MoveFailure failure) {
        return new MoveRecord.GaveUp(actor, goal, failure);
    }
}
