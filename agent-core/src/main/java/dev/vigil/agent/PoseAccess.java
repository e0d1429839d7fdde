package dev.vigil.agent;

import dev.vigil.agent.internal.space.PawnLink;
import dev.vigil.agent.internal.util.Require;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** How Vigil gets at the pose of a class of pawns, so that the class itself needs no change. Keep it in a constant. */
public final class PoseAccess<P> {
    private static final PoseAccess<Object> PUSHED = new PoseAccess<>(null, null);

    final PawnLink link;

    @SuppressWarnings("unchecked") // The link is only ever given pawns of this class.
    private PoseAccess(@Nullable BiConsumer<P, Pose> reader, @Nullable BiConsumer<P, Pose> writer) {
        link = new PawnLink((BiConsumer<Object, Pose>) reader, (BiConsumer<Object, Pose>) writer);
    }

    /**
     * For a pawn that the game moves.
     *
     * @param read fills in the pose; called at most once in an update, and only if something needs the pose
     */
    public static <P> PoseAccess<P> readOnly(BiConsumer<P, Pose> read) {
        return new PoseAccess<>(Require.notNull("read", read), null);
    }

    /**
     * For a pawn that Vigil may move. Its pose is part of a snapshot. If {@code read} sets no facing, the actor keeps the one
     * that it was last given by a move or by {@link AiActor#setPose}.
     *
     * @param read fills in the pose; called at most once in an update, and only if something needs the pose
     * @param write copies the pose into the pawn; called when Vigil moves it, and on a restore. In 2D the position
     *     has the Z that was last read.
     */
    public static <P> PoseAccess<P> of(BiConsumer<P, Pose> read, BiConsumer<P, Pose> write) {
        return new PoseAccess<>(Require.notNull("read", read), Require.notNull("write", write));
    }

    /** The actor itself holds the pose, and the game pushes changes with {@link AiActor#setPose}. */
    public static PoseAccess<Object> pushed() {
        return PUSHED;
    }
}
