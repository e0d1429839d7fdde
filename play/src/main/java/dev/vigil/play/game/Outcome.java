package dev.vigil.play.game;

/** How a match stands. */
public enum Outcome {
    OPEN,
    WON,
    LOST
}
