package dev.vigil.agent;

import java.util.List;

/**
 * What a restore could not bring back exactly. It gains a note later if the world first meets a key after the restore, and
 * the saved value does not fit it.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class RestoreReport {
    /** For Vigil alone. */
    protected RestoreReport() {}

    /** Whether the world goes on exactly as the saved one would have. */
    public abstract boolean isExact();

    /** The agents whose behavior has changed since the save. They kept their boards and memories. */
    public abstract List<Agent<?>> restarted();

    /** A line for each of those agents, each task that starts again, each value or lease that was dropped, and each setting that differs. */
    public abstract List<String> notes();
}
