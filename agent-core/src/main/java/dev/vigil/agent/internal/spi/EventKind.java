package dev.vigil.agent.internal.spi;

/** How long an event is worth keeping, and what it may hold up. Snapshots hold these names. */
public enum EventKind {
    /** One of the game's own. It waits for whoever was listening when it came, and only these count against the limit. */
    GAME,
    /** A system tells of something that has just happened, such as a blow. It is never merged, but does not wait for long. */
    REPORT,
    /** It tells of something that still holds, such as having a target, and is on offer until its sender withdraws it. */
    STANDING,
    /** A sense has gained or lost an actor. */
    SENSE_CHANGE,
    /** A noise or the like, which the next one of its tag outdates. */
    STIMULUS;

    /** Whether memory holds the fact, so that the event may be merged, and gives way to every other kind. */
    public boolean isSensed() {
        return this == SENSE_CHANGE || this == STIMULUS;
    }
}
