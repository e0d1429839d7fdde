package dev.vigil.agent;

/** Something that a task holds and that must be given back, such as a token or a path. See {@link TaskContext#hold}. */
@FunctionalInterface
public interface Lease {
    /** Called once for each hold. */
    void release();

    /** Completes "holds ..." in explanations. */
    default String describe() {
        return "a lease";
    }
}
