package dev.vigil.movement.internal.state;

/** An agent's leave to search while it thinks. It lasts until it is used. */
public enum SearchTurn {
    NONE,
    WANTED,
    GRANTED,
    /** Granted twice. An agent that thinks seldom could otherwise find the budget spent each time. */
    OWED
}
