package dev.vigil.agent.internal.space;

import dev.vigil.agent.Pose;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The inside of a {@code PoseAccess}. With no reader, the game pushes the pose. */
public record PawnLink(
        @Nullable BiConsumer<Object, Pose> reader, @Nullable BiConsumer<Object, Pose> writer) {
    public static final PawnLink PUSHED = new PawnLink(null, null);

    public boolean reads() {
        return reader != null;
    }

    public boolean writes() {
        return writer != null;
    }

    public boolean isMovable() {
        return reader == null || writer != null;
    }

    void read(Object pawn, Pose out) {
        Objects.requireNonNull(reader).accept(pawn, out);
    }

    void write(Object pawn, Pose pose) {
        Objects.requireNonNull(writer).accept(pawn, pose);
    }
}
