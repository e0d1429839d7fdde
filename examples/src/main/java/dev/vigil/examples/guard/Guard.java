package dev.vigil.examples.guard;

import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Route;

/** Stands for a game's own entity class, which needs no base class or interface. */
final class Guard {
    static final PoseAccess<Guard> POSE =
            PoseAccess.of((guard, out) -> out.set(guard.pose), (guard, pose) -> guard.pose.set(pose));

    private final Pose pose = new Pose();
    private final Route route;

    Guard(Vec position, Route route) {
        this.route = route;
        pose.position.set(position);
    }

    Route route() {
        return route;
    }
}
