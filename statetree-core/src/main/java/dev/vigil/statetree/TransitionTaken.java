package dev.vigil.statetree;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import java.util.List;

/** A state tree has started, ended, or changed its active states. It is traced before any of them exits. */
public final class TransitionTaken extends TraceRecord {
    private final String tree;
    private final List<String> from;
    private final List<String> to;

    TransitionTaken(AiActor actor, String tree, List<String> from, List<String> to, String cause) {
        super(actor, cause);
        this.tree = tree;
        this.from = from;
        this.to = to;
    }

    /** The tree's name. */
    public String tree() {
        return tree;
    }

    /** The states that were active, from the top down; empty if the tree has just started. */
    public List<String> from() {
        return from;
    }

    /** The states that become active, from the top down; empty if the tree ends. */
    public List<String> to() {
        return to;
    }

    @Override
    public String describe() {
        return to.isEmpty() ? "ended " + tree : "went to " + String.join("/", to);
    }
}
