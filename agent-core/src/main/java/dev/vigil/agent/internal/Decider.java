package dev.vigil.agent.internal;

/**
 * Marks a task that spends events on decisions, as a state tree does. Its context is a {@link DeciderContext}. The
 * kernel keeps each event until every running decider has passed on it, or one has spent it. An agent's top task is
 * asked to explain itself even while it is not running if it is a decider, so that it can say why it could not start.
 */
public interface Decider {}
