package dev.vigil.combat;

import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.ability.Sockets;
import dev.vigil.combat.internal.geometry.Rotation;
import java.util.function.BiConsumer;

/** Where a socket is and how it is turned, in the world's coordinates. The game fills one in: see {@link Combat#socket}. */
public final class SocketPose {
    final Vec position = new Vec();
    final Rotation rotation = new Rotation();

    private SocketPose() {}

    /** Has the game's reader fill in a pose, and passes that on. */
    static Sockets.Reader adapt(BiConsumer<Object, SocketPose> reader) {
        SocketPose pose = new SocketPose();
        return (pawn, position, rotation) -> {
            reader.accept(pawn, pose.at(0, 0, 0).rotation(0, 0, 0, 1));
            position.set(pose.position);
            rotation.set(pose.rotation);
        };
    }

    /** Sets a 2D position. */
    public SocketPose at(double x, double y) {
        return at(x, y, 0);
    }

    public SocketPose at(double x, double y, double z) {
        position.set(x, y, z);
        return this;
    }

    /** Sets a 2D rotation: the angle of the socket's X axis, in radians from +X toward +Y. */
    public SocketPose angleRadians(double radians) {
        return rotation(0, 0, StrictMath.sin(radians / 2), StrictMath.cos(radians / 2));
    }

    /** Sets the quaternion that turns the socket's axes into the world's. Any length but 0 will do. */
    public SocketPose rotation(double x, double y, double z, double w) {
        rotation.set(x, y, z, w);
        return this;
    }
}
