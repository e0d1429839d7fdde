package dev.vigil.movement.internal.state;

import dev.vigil.agent.Vec;
import dev.vigil.movement.Motion;

/** The values of a {@link Motion}. */
public final class MotionState {
    public final Vec velocity = new Vec();
    public final Vec facing = new Vec();
    public double dt;
    public boolean pushed;
}
