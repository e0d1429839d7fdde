package dev.vigil.movement;

import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.state.MotionState;

/** What a {@link Mover} is asked to do. The object and its vectors are reused, so copy what you keep. */
public final class Motion {
    private final MotionState state;

    Motion(MotionState state) {
        this.state = state;
    }

    /** In the game's units a second, along the ground. Its height is 0: gravity is the game's. */
    public Vec velocity() {
        return state.velocity;
    }

    /** The direction to face now, of length 1. The turn rate is already applied. */
    public Vec facing() {
        return state.facing;
    }

    /** The length of the update, in seconds. */
    public double dt() {
        return state.dt;
    }

    /** Whether this is a {@linkplain Movement#push push} or the stop that ends one. Apply those at once, with no easing. */
    public boolean isPush() {
        return state.pushed;
    }
}
