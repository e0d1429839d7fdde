package dev.vigil.query.internal.plan;

/** A stock generator or test that can say what it was made of, for {@link dev.vigil.agent.Assembly#settings}. */
public interface TunablePart {
    Object parameters();
}
