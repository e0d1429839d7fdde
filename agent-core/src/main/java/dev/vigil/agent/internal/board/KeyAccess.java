package dev.vigil.agent.internal.board;

import dev.vigil.agent.Key;

/** What boards need of a {@link Key} beyond its public face. */
public interface KeyAccess {
    KeySpec specOf(Key key);

    /** {@link KeySpec#hashOf} its name. */
    int hashOf(Key key);
}
