package dev.vigil.utility.internal.model;

/** The input of a consideration that can say what it was made of, for {@link dev.vigil.agent.Assembly#settings}. */
public interface TunableInput {
    Object[] settings();
}
