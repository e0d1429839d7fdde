package dev.vigil.agent;

/**
 * Something that a task holds and that must be given back, such as a token or a path. See {@link TaskContext#hold}.
 * Whoever lent it can {@linkplain Agent#wake wake} or {@linkplain Agent#abort abort} that task.
 */
@FunctionalInterface
public interface Lease {
    /** Called once for each hold. */
    void release();

    /** Completes "holds ..." in explanations. */
    default String describe() {
        return "a lease";
    }
}
