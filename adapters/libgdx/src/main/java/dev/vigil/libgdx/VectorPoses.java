package dev.vigil.libgdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Vec;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Poses of pawns that keep a position and a facing in libGDX vectors. A facing is a direction of any length. Each
 * function must return the pawn's own vector and not a copy, since Vigil moves the pawn by writing to it.
 */
public final class VectorPoses {
    private VectorPoses() {}

    /** For a 2D pawn that Vigil may move. Its pose is part of a snapshot. */
    public static <P> PoseAccess<P> of2d(Function<P, Vector2> position, Function<P, Vector2> facing) {
        return PoseAccess.of(reader2d(position, facing), (pawn, pose) -> {
            copy(pose.position, position.apply(pawn));
            copy(pose.facing, facing.apply(pawn));
        });
    }

    /** For a 2D pawn that only the game moves. */
    public static <P> PoseAccess<P> readOnly2d(Function<P, Vector2> position, Function<P, Vector2> facing) {
        return PoseAccess.readOnly(reader2d(position, facing));
    }

    /** For a 3D pawn that Vigil may move. Its pose is part of a snapshot. */
    public static <P> PoseAccess<P> of3d(Function<P, Vector3> position, Function<P, Vector3> facing) {
        return PoseAccess.of(reader3d(position, facing), (pawn, pose) -> {
            copy(pose.position, position.apply(pawn));
            copy(pose.facing, facing.apply(pawn));
        });
    }

    /** For a 3D pawn that only the game moves. */
    public static <P> PoseAccess<P> readOnly3d(Function<P, Vector3> position, Function<P, Vector3> facing) {
        return PoseAccess.readOnly(reader3d(position, facing));
    }

    private static <P> BiConsumer<P, Pose> reader2d(Function<P, Vector2> position, Function<P, Vector2> facing) {
        requireNonNull(position, "position must not be null");
        requireNonNull(facing, "facing must not be null");
        return (pawn, pose) -> {
            copy(position.apply(pawn), pose.position);
            copy(facing.apply(pawn), pose.facing);
        };
    }

    private static <P> BiConsumer<P, Pose> reader3d(Function<P, Vector3> position, Function<P, Vector3> facing) {
        requireNonNull(position, "position must not be null");
        requireNonNull(facing, "facing must not be null");
        return (pawn, pose) -> {
            copy(position.apply(pawn), pose.position);
            copy(facing.apply(pawn), pose.facing);
        };
    }

    static void copy(Vector2 from, Vec to) {
        to.set(from.x, from.y, 0);
    }

    static void copy(Vec from, Vector2 to) {
        to.set((float) from.x, (float) from.y);
    }

    private static void copy(Vector3 from, Vec to) {
        to.set(from.x, from.y, from.z);
    }

    private static void copy(Vec from, Vector3 to) {
        to.set((float) from.x, (float) from.y, (float) from.z);
    }
}
