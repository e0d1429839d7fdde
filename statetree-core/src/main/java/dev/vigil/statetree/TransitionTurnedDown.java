package dev.vigil.statetree;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Child;
import dev.vigil.agent.TraceRecord;
import org.jspecify.annotations.Nullable;

/** A transition was triggered but not taken. For a trigger that lasts, this is traced once. */
public final class TransitionTurnedDown extends TraceRecord {
    private final String tree;
    private final String state;
    private final String transition;
    private final boolean swallows;

    TransitionTurnedDown(
            AiActor actor,
            String tree,
            String state,
            String transition,
            boolean swallows,
            String cause,
            @Nullable Child target) {
        super(actor, cause, target);
        this.tree = tree;
        this.state = state;
        this.transition = transition;
        this.swallows = swallows;
    }

    /** The tree's name. */
    public String tree() {
        return tree;
    }

    /** The state on which the transition is written; the tree's name for the root. */
    public String state() {
        return state;
    }

    /** Its target and trigger, such as "to chase on target.acquired". */
    public String transition() {
        return transition;
    }

    @Override
    public String describe() {
        return (swallows ? "is not " : "did not go ") + transition;
    }
}
