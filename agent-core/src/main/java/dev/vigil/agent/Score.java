package dev.vigil.agent;

/** Rates an option. It must change nothing. */
@FunctionalInterface
public interface Score<P> {
    /** Higher is better. Zero, a negative number and NaN rule the option out. */
    double score(Facts<P> facts);
}
