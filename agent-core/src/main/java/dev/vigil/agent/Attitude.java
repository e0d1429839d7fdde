package dev.vigil.agent;

/** How two factions regard one another. */
public enum Attitude {
    HOSTILE,
    NEUTRAL,
    FRIENDLY
}
