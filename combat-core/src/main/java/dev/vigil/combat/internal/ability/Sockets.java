package dev.vigil.combat.internal.ability;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.geometry.AttackerMotion;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.Rotation;
import dev.vigil.combat.internal.geometry.SocketArc;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The sockets that the game supplies, by name and class of pawn. */
public final class Sockets {
    /** Fills in a socket's pose, in the world's coordinates. */
    public interface Reader {
        void read(Object pawn, Vec position, Rotation rotation);
    }

    private record Socket(String name, Class<?> pawns, Reader reader) {}

    private final List<Socket> sockets = new ArrayList<>();
    private final Vec position = new Vec();
    private final Rotation rotation = new Rotation();

    public void add(String name, Class<?> pawns, Reader reader) {
        sockets.add(new Socket(name, pawns, reader));
    }

    public Set<String> names() {
        Set<String> names = new LinkedHashSet<>();
        sockets.forEach(socket -> names.add(socket.name));
        return names;
    }

    public boolean has(AiActor actor, String name) {
        return find(actor, name) != null;
    }

    /** Asks the game for a socket's pose, and ends the arc's update there. */
    void advance(AiActor actor, String name, SocketArc arc, AttackerMotion motion, BodyAxes axes) {
        Socket socket = find(actor, name);
        if (socket == null) {
            throw new IllegalArgumentException(
                    actor + " has no socket '" + name + "': supply it with Combat.socket for "
                            + actor.pawn().getClass().getName());
        }
        socket.reader.read(actor.pawn(), position, rotation);
        double length = rotation.length();
        if (!Double.isFinite(position.length() + length) || length == 0) {
            throw new IllegalStateException(
                    "socket '" + name + "' of " + actor + " has a pose that is not finite, or a rotation of length 0");
        }
        arc.advance(position, rotation, motion, axes);
    }

    private @Nullable Socket find(AiActor actor, String name) {
        for (int i = 0; i < sockets.size(); i++) {
            if (sockets.get(i).name.equals(name) && sockets.get(i).pawns.isInstance(actor.pawn())) {
                return sockets.get(i);
            }
        }
        return null;
    }
}
