package dev.vigil.bt.internal.node;

/** A {@link Gate} that is a guard, as the checks know it. */
public interface ConditionGate {
    boolean abortsSelf();

    /** The abort modes that would let it interrupt lower priorities. */
    String fix();

    /** True once, and never for a guard that waits its turn on purpose. */
    boolean claimFinding();
}
