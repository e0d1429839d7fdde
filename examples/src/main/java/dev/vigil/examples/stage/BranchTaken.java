package dev.vigil.examples.stage;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.TraceRecord;
import java.util.List;

/** A behavior tree has started a leaf, or its actor was released. {@link Branches} makes these from the trace. */
public final class BranchTaken extends TraceRecord {
    private final List<String> path;

    BranchTaken(AiActor actor, List<String> path, String cause) {
        super(actor, cause);
        this.path = path;
    }

    /** The names from the branch down to the leaf, or just {@link Branches#RELEASED}. */
    public List<String> path() {
        return path;
    }

    @Override
    public String describe() {
        return String.join("/", path);
    }
}
