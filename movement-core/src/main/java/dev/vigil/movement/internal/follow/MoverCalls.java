package dev.vigil.movement.internal.follow;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Motion;
import dev.vigil.movement.Mover;
import dev.vigil.movement.internal.state.HandleFactory;
import dev.vigil.movement.internal.state.MotionState;
import dev.vigil.movement.internal.state.Walker;
import org.jspecify.annotations.Nullable;

/** Makes every call of a game's {@link Mover}. A mover may remove an actor, and so cause a stop in the middle of a call. */
public final class MoverCalls {
    /** For one depth of calls, since a stop must leave alone the motion that an outer mover is still reading. */
    private final class Level {
        final MotionState motion = new MotionState();
        final Motion handle = handles.motion(motion);

        /** The actor whose mover is being called. */
        @Nullable
        AiActor moving;

        @Nullable
        Level inner;
    }

    private final HandleFactory handles;
    private Level level;

    public MoverCalls(HandleFactory handles) {
        this.handles = handles;
        level = new Level();
    }

    void move(AiActor actor, Mover<Object> mover, Vec velocity, Vec facing, double dt, boolean pushed) {
        MotionState motion = level.motion;
        motion.velocity.set(velocity);
        motion.facing.set(facing);
        motion.dt = dt;
        motion.pushed = pushed;
        call(mover, actor, actor.pawn());
    }

    private void call(Mover<Object> mover, AiActor actor, Object pawn) {
        level.moving = actor;
        try {
            mover.move(pawn, level.handle);
        } finally {
            level.moving = null;
        }
    }

    /** Tells the game's mover to stand, unless that is what it was last told. */
    public void stop(Walker walker) {
        Mover<Object> mover = walker.mover();
        if (mover != null && walker.driven) {
            walker.driven = false;
            AiActor actor = walker.agent.actor();
            stop(actor, actor.pawn(), mover, false);
        }
    }

    /** @param pushed whether what ends is a push */
    void stop(AiActor actor, Object pawn, Mover<Object> mover, boolean pushed) {
        Level outer = level;
        if (outer.moving == actor) {
            // A mover that removes its own actor may yet apply what it was first told.
            outer.motion.velocity.set(0, 0);
        }
        if (outer.inner == null) {
            outer.inner = new Level();
        }
        level = outer.inner;
        try {
            boolean wasRemoved = actor.isRemoved();
            MotionState motion = level.motion;
            motion.velocity.set(0, 0);
            actor.facing(motion.facing);
            motion.dt = actor.world().dt();
            motion.pushed = pushed;
            // The reader of its pose may have removed it.
            if (actor.isRemoved() == wasRemoved) {
                call(mover, actor, pawn);
            }
        } finally {
            level = outer;
        }
    }
}
