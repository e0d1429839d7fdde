package dev.vigil.agent.internal;

/** Marks a behavior that only groups its children. Paths, traces and explanations leave it out. */
public interface Unlisted {}
