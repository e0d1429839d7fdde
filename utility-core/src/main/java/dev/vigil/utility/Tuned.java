package dev.vigil.utility;

/** The input of a consideration that can say what it was made of, for {@link dev.vigil.agent.Assembly#settings}. */
interface Tuned {
    Object[] settings();
}
