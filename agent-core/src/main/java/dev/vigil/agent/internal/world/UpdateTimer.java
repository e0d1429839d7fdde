package dev.vigil.agent.internal.world;

/** Is told how an update goes, so that it can measure the parts. */
public interface UpdateTimer {
    void begin();

    /** The time since the last lap went to the system at this place. */
    void lap(int system);

    /** The time since the last lap went to the kernel and the behaviors. */
    void lapBehaviors();

    void end();
}
