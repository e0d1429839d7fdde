package dev.vigil.perception;

import dev.vigil.agent.Attitude;
import dev.vigil.agent.GameTag;
import dev.vigil.perception.internal.memory.RecallFilter;

/** Says which remembered actors a query of {@link Memory} is about. It is immutable: keep it in a constant. */
public final class Recall {
    /** The actors that some sense perceives or still remembers. */
    public static final Recall KNOWN = new Recall(RecallFilter.KNOWN);

    /** The actors that some sense perceived in the latest update. */
    public static final Recall PERCEIVED = new Recall(RecallFilter.PERCEIVED);

    final RecallFilter filter;

    private Recall(RecallFilter filter) {
        this.filter = filter;
    }

    /** A copy that counts only these senses. */
    public Recall by(Sense first, Sense... more) {
        return new Recall(filter.by(first, more));
    }

    /** A copy that counts only actors toward which the agent now has one of these attitudes. */
    public Recall only(Attitude first, Attitude... more) {
        return new Recall(filter.only(first, more));
    }

    /** A copy that leaves out actors that now have this tag, or one below it. */
    public Recall ignoring(GameTag tag) {
        return new Recall(filter.ignoring(tag));
    }
}
