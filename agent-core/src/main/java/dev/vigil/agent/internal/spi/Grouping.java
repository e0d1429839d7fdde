package dev.vigil.agent.internal.spi;

/** Marks a task that is entered and exited but never ticked, because an ancestor drives its children directly. */
public interface Grouping {}
