package dev.vigil.play.game;

import dev.vigil.agent.Vec;

/**
 * Something that has just happened at a place. It is only for show, and is not saved.
 *
 * @param time by the world's clock
 * @param text may be empty
 */
public record Flash(Kind kind, Vec at, double time, String text) {
    public static final double SECONDS = 0.8;

    /** What happened. */
    public enum Kind {
        NOISE,
        HURT,
        HIT,
        BLOCKED,
        GAIN
    }
}
