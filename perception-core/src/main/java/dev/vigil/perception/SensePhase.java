package dev.vigil.perception;

/** What has changed in an agent's memory. */
public enum SensePhase {
    /** A sense has started to perceive an actor. An instant sense reports each stimulus. */
    GAINED,
    /** A continuous sense has stopped perceiving it, which starts that sense's forget timer. */
    LOST,
    /** One sense's forget timer has run out. */
    EXPIRED,
    /** No sense remembers the actor any more. */
    FORGOTTEN,
    /** A delayed zone of sight has begun to glimpse an actor that it has not yet detected. */
    SUSPECTED,
    /** Awareness of a suspect is back at 0. A suspect who is detected is {@link #GAINED} instead. */
    CLEARED
}
