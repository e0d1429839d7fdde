package dev.vigil.utility;

/** A response curve: turns a raw score from 0 to 1 into what it is worth. It must change nothing. */
@FunctionalInterface
public interface Curve {
    /** Callers clamp both {@code x} and the result to the range from 0 to 1. */
    double apply(double x);
}
