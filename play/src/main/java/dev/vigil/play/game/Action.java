package dev.vigil.play.game;

/** What the player does with one press. A game ignores those of the other. */
public enum Action {
    THROW,
    CLIMB,
    CUT,
    SMASH,
    BLOCK,
    DODGE
}
