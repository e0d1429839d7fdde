package dev.vigil.bt;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Child;
import dev.vigil.agent.TraceRecord;

/** A guard or a cooldown kept a branch from being entered. */
public final class BranchRefused extends TraceRecord {
    private final String branch;

    BranchRefused(AiActor actor, Child branch, String cause) {
        super(actor, cause, branch);
        this.branch = branch.name();
    }

    /** The name of the node under the guard. */
    public String branch() {
        return branch;
    }

    @Override
    public String describe() {
        return "did not enter " + branch;
    }
}
