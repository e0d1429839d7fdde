package dev.vigil.examples.sentry;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Status;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Route;

/** Stands for a game's own entity class, with one animation. */
final class Sentry {
    static final PoseAccess<Sentry> POSE =
            PoseAccess.of((sentry, out) -> out.set(sentry.pose), (sentry, pose) -> sentry.pose.set(pose));
    static final double SWING_SECONDS = 0.8;

    /** Scratch, so that locating a target allocates nothing. */
    final Vec aim = new Vec();
    /** The seconds that the swing has left, or 0 if there is none. The game saves this; a handle cannot be saved. */
    double swingLeft;

    private final Pose pose = new Pose();
    private final Route route;
    private long swingHandle;

    Sentry(Vec position, Route route) {
        this.route = route;
        pose.position.set(position);
    }

    Route route() {
        return route;
    }

    boolean isSwinging() {
        return swingLeft > 0;
    }

    /** A load calls this again with a new handle, and the swing then goes on from where it was saved. */
    void startSwing(long handle) {
        swingHandle = handle;
        if (!isSwinging()) {
            swingLeft = SWING_SECONDS;
        }
    }

    void stopSwing() {
        swingLeft = 0;
    }

    /** Plays a frame, and tells the waiting task if that was the last. */
    void animate(AiWorld world) {
        if (isSwinging()) {
            swingLeft = Math.max(0, swingLeft - world.dt());
            if (!isSwinging()) {
                world.complete(swingHandle, Status.SUCCESS);
            }
        }
    }
}
