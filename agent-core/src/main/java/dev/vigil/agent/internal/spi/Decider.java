package dev.vigil.agent.internal.spi;

import dev.vigil.agent.GameTag;

/**
 * A task that spends events on decisions, as a state tree does. It works through a {@link DeciderContext}. The kernel keeps
 * each event until every running decider has passed on it, or one has spent it. An agent's top task is asked to explain
 * itself even while it is not running if it is a decider, so that it can say why it could not start.
 */
public interface Decider {
    /** Whether it has a use for events of this tag, now or later. */
    boolean hears(GameTag tag);

    /**
     * Asked of a running decider whose actor has just been revived: whether only a restart would get it going again.
     *
     * @param byItself whether one of the agent's own tasks did that
     */
    boolean staysDead(boolean byItself);
}
