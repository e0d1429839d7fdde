package dev.vigil.libgdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Vec;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads and writes the body of a pawn, whose facing is either the body's angle or a vector of its own. */
final class BodyAccess<P> {
    private final Function<P, Body> bodies;
    private final @Nullable Function<P, Vector2> facings;

    BodyAccess(Function<P, Body> body) {
        bodies = requireNonNull(body, "body must not be null");
        facings = null;
    }

    BodyAccess(Function<P, Body> body, Function<P, Vector2> facing) {
        bodies = requireNonNull(body, "body must not be null");
        facings = requireNonNull(facing, "facing must not be null");
    }

    Body body(P pawn) {
        Body body = bodies.apply(pawn);
        if (body == null) {
            throw new IllegalStateException(
                    pawn + " has no body: create it before you add the actor, and remove the actor before you drop it");
        }
        return body;
    }

    void read(P pawn, Pose pose) {
        Body body = body(pawn);
        VectorPoses.copy(body.getPosition(), pose.position);
        if (facings == null) {
            float angle = body.getAngle();
            pose.facing(StrictMath.cos(angle), StrictMath.sin(angle));
        } else {
            VectorPoses.copy(facings.apply(pawn), pose.facing);
        }
    }

    void write(P pawn, Pose pose) {
        Body body = body(pawn);
        // Box2D answers a teleport during a step by aborting the process.
        if (body.getWorld().isLocked()) {
            throw new IllegalStateException("cannot place " + pawn + " from a Box2D callback: wait until step returns");
        }
        if (facings != null) {
            VectorPoses.copy(pose.facing, facings.apply(pawn));
        }
        float angle = facings == null ? angle(pose.facing) : body.getAngle();
        body.setTransform((float) pose.position.x, (float) pose.position.y, angle);
        // After a restore, the speed that it had is of a time that no longer exists, and no stop would end it.
        body.setLinearVelocity(0, 0);
        body.setAngularVelocity(0);
        // A sleeping body would not notice what it now touches.
        body.setAwake(true);
    }

    /** During a step the body keeps its angle, so that a contact listener can remove or pause an agent. */
    void turn(P pawn, Body body, Vec facing) {
        if (facings != null) {
            VectorPoses.copy(facing, facings.apply(pawn));
            return;
        }
        body.setAngularVelocity(0);
        float angle = angle(facing);
        if (angle != body.getAngle() && !body.getWorld().isLocked()) {
            Vector2 position = body.getPosition();
            body.setTransform(position.x, position.y, angle);
        }
    }

    private static float angle(Vec facing) {
        return (float) StrictMath.atan2(facing.y, facing.x);
    }
}
