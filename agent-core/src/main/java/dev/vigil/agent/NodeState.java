package dev.vigil.agent;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How one node of an agent's behavior stood at an {@link Inspection}. It is immutable. */
public final class NodeState {
    private final NodeOutline outline;
    private final @Nullable NodeState parent;
    private final double since;
    private final List<Note> reasons;
    private final List<Note> notes;

    NodeState(NodeOutline outline, @Nullable NodeState parent, double since, List<Note> reasons, List<Note> notes) {
        this.outline = outline;
        this.parent = parent;
        this.since = since;
        this.reasons = reasons;
        this.notes = notes;
    }

    public NodeOutline outline() {
        return outline;
    }

    public boolean isRunning() {
        return !Double.isNaN(since);
    }

    /** The world's time at which it was entered, in seconds; NaN if it is not running. */
    public double since() {
        return since;
    }

    /** Why it is running, or why not, in one line. Below an idle node it goes on to why that one is idle. */
    public String why() {
        StringJoiner why = new StringJoiner("; ");
        reasons.forEach(reason -> why.add(reason.text()));
        NodeState top = this;
        while (top.parent != null && !top.parent.isRunning()) {
            top = top.parent;
        }
        return (top == this ? why : why.add(top.outline + " is not running: " + top.why())).toString();
    }

    /** The parts of {@link #why} that are its own. Below an idle node there may be none. */
    public List<Note> reasons() {
        return reasons;
    }

    /** How it is going, what it holds and what it waits for. */
    public List<Note> notes() {
        return notes;
    }

    @Override
    public String toString() {
        return outline + (isRunning() ? " is running: " : " is not running: ") + why();
    }
}
