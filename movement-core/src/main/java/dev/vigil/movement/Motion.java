package dev.vigil.movement;

import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** What a {@link Mover} is asked to do. The object and its vectors are reused, so copy what you keep. */
public final class Motion {
    final Vec velocity = new Vec();
    final Vec facing = new Vec();
    double dt;
    boolean pushed;

    private @Nullable Motion inner;

    Motion() {}

    /** The one for a stop, which may come while a mover is still reading this one. */
    Motion inner() {
        if (inner == null) {
            inner = new Motion();
        }
        return inner;
    }

    /** In the game's units a second, along the ground. Its height is 0: gravity is the game's. */
    public Vec velocity() {
        return velocity;
    }

    /** The direction to face now, of length 1. The turn rate is already applied. */
    public Vec facing() {
        return facing;
    }

    /** The length of the update, in seconds. */
    public double dt() {
        return dt;
    }

    /** Whether this is a {@linkplain Movement#push push} or the stop that ends one. Apply those at once, with no easing. */
    public boolean isPush() {
        return pushed;
    }
}
