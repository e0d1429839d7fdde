package dev.vigil.libgdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import dev.vigil.movement.Motion;
import dev.vigil.movement.Mover;
import java.util.function.Function;

/**
 * Walks and pushes a dynamic or kinematic body, seen from above, by setting its velocity. Box2D does the moving, so the
 * body still collides. Step the physics once after each update, by the same time. It has no state, so worlds can share
 * one.
 */
public final class Box2dMover<P> implements Mover<P> {
    private final BodyAccess<P> access;

    private Box2dMover(BodyAccess<P> access) {
        this.access = access;
    }

    /** Turns the body so that its X axis is the facing. It goes with {@link Box2dPoses#of(Function)}. */
    public static <P> Box2dMover<P> of(Function<P, Body> body) {
        return new Box2dMover<>(new BodyAccess<>(body));
    }

    /** Leaves the body's angle alone and writes the facing to a vector, as {@link Box2dPoses#of(Function, Function)} reads it. */
    public static <P> Box2dMover<P> of(Function<P, Body> body, Function<P, Vector2> facing) {
        return new Box2dMover<>(new BodyAccess<>(body, facing));
    }

    @Override
    public void move(P pawn, Motion motion) {
        if (motion.velocity().z != 0) {
            throw new IllegalStateException(
                    pawn + " is to move along Z, which a Box2D body lacks: build the world with Space.XY");
        }
        Body body = access.body(pawn);
        // Box2D takes its damping off before it moves a dynamic body, which would shorten every step and push.
        BodyType type = body.getType();
        double gain = type == BodyType.DynamicBody ? 1 + motion.dt() * body.getLinearDamping() : 1;
        float x = (float) (motion.velocity().x * gain);
        float y = (float) (motion.velocity().y * gain);
        if (type == BodyType.StaticBody && (x != 0 || y != 0)) {
            throw new IllegalStateException(
                    pawn + " has a static body, which cannot move: make it dynamic or kinematic");
        }
        body.setLinearVelocity(x, y);
        access.turn(pawn, body, motion.facing());
    }
}
