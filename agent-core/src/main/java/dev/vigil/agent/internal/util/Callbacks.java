package dev.vigil.agent.internal.util;

/** Brackets calls into the game's code. No task exits, and no failure is thrown, until the outermost has ended. */
public interface Callbacks {
    void beginCallbacks();

    void endCallbacks();
}
