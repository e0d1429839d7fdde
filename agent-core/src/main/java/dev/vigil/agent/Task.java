package dev.vigil.agent;

/**
 * Running work. Each {@code enter} is followed by exactly one {@code exit}, whatever ends the run, and the first
 * {@code tick} comes in the same update as {@code enter}.
 */
@FunctionalInterface
public interface Task<P> {
    default void enter(TaskContext<P> context) {}

    /** Called on each of the agent's thinks, unless the task is asleep. */
    Status tick(TaskContext<P> context);

    /** The task's leases end when this returns. */
    default void exit(TaskContext<P> context, ExitReason reason) {}

    /**
     * Called instead of {@code enter} when a snapshot is restored in mid-run. Take up the animation, the {@linkplain
     * TaskContext#handle handle} and the {@linkplain TaskContext#hold leases} again here.
     */
    default void restored(TaskContext<P> context) {}

    /** Adds to {@link Agent#explain} while the task runs. It must change nothing. */
    default void explain(TaskContext<P> context, Explanation out) {}

    /**
     * Tells {@link Agent#inspect} why one of its children is running, or why not. It is called for each child while this
     * task runs, and must change nothing.
     */
    default void explainChild(TaskContext<P> context, Child child, Explanation out) {}
}
