package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;

/** What movement adds to the trace. */
public abstract class MoveRecord extends TraceRecord {
    private final Vec goal;

    private MoveRecord(AiActor actor, Vec goal, String cause) {
        super(actor, cause);
        this.goal = new Vec().set(goal);
    }

    /** A copy of where the agent was going. */
    public final Vec goal() {
        return new Vec().set(goal);
    }

    /** A path was planned. The cause says why one was needed. */
    public static final class Planned extends MoveRecord {
        private final NavPath path;

        Planned(AiActor actor, Vec goal, NavPath path, String cause) {
            super(actor, goal, cause);
            this.path = new NavPath().set(path);
        }

        /** A copy of the path. */
        public NavPath path() {
            return new NavPath().set(path);
        }

        @Override
        public String describe() {
            return "planned a " + Text.words(path.status()) + " path to " + goal() + ", " + Text.number(path.length())
                    + " long";
        }
    }

    /** The agent gave up on a goal. Its task may go on to another, as a patrol does. */
    public static final class GaveUp extends MoveRecord {
        private final MoveFailure failure;

        GaveUp(AiActor actor, Vec goal, MoveFailure failure) {
            super(actor, goal, failure.reason());
            this.failure = failure;
        }

        public MoveFailure failure() {
            return failure;
        }

        @Override
        public String describe() {
            return "gave up going to " + goal();
        }
    }
}
