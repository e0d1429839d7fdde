package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Motion;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.MoveRecord;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.Trip;
import dev.vigil.movement.Walk;

/** Makes the public objects whose constructors are hidden from users. */
public interface HandleFactory {
    Walk walk(WalkSettings settings);

    Trip trip(TripState state);

    Motion motion(MotionState state);

    MoveRecord planned(AiActor actor, Vec goal, NavPath path, String cause);

    MoveRecord gaveUp(AiActor actor, Vec goal, MoveFailure failure);
}
