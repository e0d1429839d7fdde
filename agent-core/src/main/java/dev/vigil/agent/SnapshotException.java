package dev.vigil.agent;

import dev.vigil.agent.internal.util.Text;

/** A world could not be saved, or a snapshot was refused. The message names the cause. */
public final class SnapshotException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public SnapshotException(String message) {
        super(Text.oneLine(message));
    }
}
