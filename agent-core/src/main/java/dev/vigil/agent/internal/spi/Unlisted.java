package dev.vigil.agent.internal.spi;

/** Marks a behavior that only groups its children. Paths, traces and explanations leave it out. */
public interface Unlisted {}
