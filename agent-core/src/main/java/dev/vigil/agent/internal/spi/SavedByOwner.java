package dev.vigil.agent.internal.spi;

/** Marks an object that one system lends to another, and saves and lends again itself, as combat does a hazard's area. */
public interface SavedByOwner {}
