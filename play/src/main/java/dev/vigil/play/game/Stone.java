package dev.vigil.play.game;

import dev.vigil.agent.Vec;

/** A stone in the air. */
public record Stone(Vec from, Vec to, double thrownAt) {
    private static final double SECONDS = 0.6;

    /** From 0 as it is thrown, to 1 as it lands. */
    public double progress(double now) {
        return (now - thrownAt) / SECONDS;
    }
}
