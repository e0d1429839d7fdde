package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/**
 * Where a system says how the game has set it up. See {@link AiSystem#declareSetup}.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class SystemSetup {
    /** For Vigil alone. */
    protected SystemSetup() {}

    /**
     * Declares something that changes the run but is not saved. A restore notes it if it differs from the saved world's.
     *
     * @param name stands for it in snapshots and notes
     * @param values as for {@link Assembly#settings}
     */
    public abstract void setting(String name, @Nullable Object... values);

    /**
     * Declares an object of the game's that the system consults, such as its level. If it is {@link Stateful}, the world
     * saves it, and restores it before any system.
     *
     * @param name stands for it in snapshots and notes
     */
    public abstract void uses(String name, @Nullable Object part);
}
