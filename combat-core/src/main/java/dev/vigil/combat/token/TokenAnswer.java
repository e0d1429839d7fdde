package dev.vigil.combat.token;

/** How a request stands. */
public enum TokenAnswer {
    /** The actor has the token, reserved or committed. */
    HELD,
    /** The request is in line, and is considered in each update. */
    WAITING,
    /**
     * It is not in line: it costs more than the capacity, an actor is dead or removed, the asker reels, or a task has another
     * request there.
     */
    REFUSED
}
