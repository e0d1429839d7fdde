package dev.vigil.agent;

import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** One thing that happened, with its cause. Records are immutable and may be kept. Modules add kinds of their own. */
public abstract class TraceRecord {
    private final AiActor actor;
    private final double time;
    private final String cause;
    private final @Nullable NodeOutline node;

    protected TraceRecord(AiActor actor, String cause) {
        this(actor, cause, null);
    }

    /** For a record about one node. An inspector shows it beside that node. */
    protected TraceRecord(AiActor actor, String cause, @Nullable Child node) {
        this.node = node instanceof Node placed ? OutlineBuilder.of(placed) : null;
        this.actor = actor;
        this.time = actor.world().time();
        this.cause = cause;
    }

    /** The actor whose agent it concerns. */
    public final AiActor actor() {
        return actor;
    }

    /** The world's time, in seconds. */
    public final double time() {
        return time;
    }

    public final String cause() {
        return cause;
    }

    /** The node that it is about, if any, in the outline that {@link Agent#inspect} gives. */
    public final @Nullable NodeOutline node() {
        return node;
    }

    /** What happened, in a few words, without the actor, the time or the cause. */
    public abstract String describe();

    /** One line: time, actor, what happened, and why. */
    @Override
    public final String toString() {
        return Text.oneLine(Text.seconds(time) + " " + actor + " " + describe() + ": " + cause);
    }

    /** A node was entered. */
    public static final class Entered extends TraceRecord {
        private final String path;

        Entered(AiActor actor, Node node, String cause) {
            super(actor, cause, node);
            this.path = node.path();
        }

        /** The names from the top behavior down to the node, joined by slashes. */
        public String path() {
            return path;
        }

        @Override
        public String describe() {
            return "entered " + path;
        }
    }

    /** A node exited. */
    public static final class Exited extends TraceRecord {
        private final String path;
        private final ExitReason reason;

        Exited(AiActor actor, Node node, ExitReason reason, String cause) {
            super(actor, cause, node);
            this.path = node.path();
            this.reason = reason;
        }

        /** The names from the top behavior down to the node, joined by slashes. */
        public String path() {
            return path;
        }

        public ExitReason reason() {
            return reason;
        }

        @Override
        public String describe() {
            return "exited " + path + " (" + Text.words(reason) + ")";
        }
    }

    /** A key's value changed. */
    public static final class KeyChanged extends TraceRecord {
        private final String key;
        private final String value;

        KeyChanged(AiActor actor, String key, String value, String cause) {
            super(actor, cause);
            this.key = key;
            this.value = value;
        }

        public String keyName() {
            return key;
        }

        /** The new value as text, or "unset". */
        public String value() {
            return value;
        }

        @Override
        public String describe() {
            return key + " became " + value;
        }
    }

    /** An event was dropped. */
    public static final class EventDropped extends TraceRecord {
        private final GameTag tag;

        EventDropped(AiActor actor, GameTag tag, String cause) {
            super(actor, cause);
            this.tag = tag;
        }

        public GameTag tag() {
            return tag;
        }

        @Override
        public String describe() {
            return "dropped event " + tag;
        }
    }

    /** Something is wrong but the world goes on, as with a pose that is not finite. It is logged too. */
    public static final class Warning extends TraceRecord {
        Warning(AiActor actor, String cause) {
            super(actor, cause);
        }

        @Override
        public String describe() {
            return "warning";
        }
    }
}
