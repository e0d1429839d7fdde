package dev.vigil.libgdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import dev.vigil.agent.PoseAccess;
import java.util.function.Function;

/**
 * Poses of pawns that have a Box2D body. The position is the body's origin, in Box2D's units. Remove an actor before
 * you destroy its body, since libGDX hands the same {@code Body} object to the next one that is created.
 */
public final class Box2dPoses {
    private Box2dPoses() {}

    /**
     * For a pawn that faces along its body's X axis. Its pose is part of a snapshot, but its velocity is not: a restore
     * or {@code setPose} stops it. Walk it with a {@link Box2dMover}. The stock mover teleports it step by step, which
     * suits only a kinematic body.
     */
    public static <P> PoseAccess<P> of(Function<P, Body> body) {
        return writable(new BodyAccess<>(body));
    }

    /** The same for a body that never turns, whose pawn keeps its facing in a vector. */
    public static <P> PoseAccess<P> of(Function<P, Body> body, Function<P, Vector2> facing) {
        return writable(new BodyAccess<>(body, facing));
    }

    /** For a pawn that faces along its body's X axis, and that the game itself places and saves. */
    public static <P> PoseAccess<P> readOnly(Function<P, Body> body) {
        return PoseAccess.readOnly(new BodyAccess<>(body)::read);
    }

    /** The same for a pawn that keeps its facing in a vector. */
    public static <P> PoseAccess<P> readOnly(Function<P, Body> body, Function<P, Vector2> facing) {
        return PoseAccess.readOnly(new BodyAccess<>(body, facing)::read);
    }

    private static <P> PoseAccess<P> writable(BodyAccess<P> access) {
        return PoseAccess.of(access::read, access::write);
    }
}
