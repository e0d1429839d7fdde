package dev.vigil.chaos;

import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;

/** One of the game's entities. Vigil moves a plain one, and only steers a {@link Cart}. */
class Pawn {
    static final class Cart extends Pawn {}

    final Pose pose = new Pose();
    final Vec velocity = new Vec();

    /** Returns what puts it back as it is now. */
    Runnable save() {
        Pose savedPose = new Pose().set(pose);
        Vec savedVelocity = new Vec().set(velocity);
        return () -> {
            pose.set(savedPose);
            velocity.set(savedVelocity);
        };
    }
}
