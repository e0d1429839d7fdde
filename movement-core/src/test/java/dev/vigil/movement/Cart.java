package dev.vigil.movement;

import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Vec;

/** A pawn with physics of its own: it takes time to change speed, and moves after the world's update. */
final class Cart {
    static final PoseAccess<Cart> POSE = PoseAccess.readOnly((cart, pose) -> {
        pose.position.set(cart.position);
        pose.facing.set(cart.facing);
    });
    static final Mover<Cart> MOVER = (cart, motion) -> {
        cart.wanted.set(motion.velocity());
        cart.facing.set(motion.facing());
    };

    final Vec position = new Vec();
    final Vec facing = new Vec(1, 0);
    final Vec wanted = new Vec();
    final Vec velocity = new Vec();
    private final Vec ahead = new Vec();

    Cart(double x, double y) {
        position.set(x, y);
    }

    void roll(Navigator walls, double dt) {
        double grip = Math.min(1, 15 * dt);
        velocity.addScaled(velocity, -grip).addScaled(wanted, grip);
        walls.moveAlong(position, ahead.set(position).addScaled(velocity, dt), 0.3, position);
    }
}
