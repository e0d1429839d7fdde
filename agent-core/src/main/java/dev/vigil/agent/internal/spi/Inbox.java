package dev.vigil.agent.internal.spi;

import dev.vigil.agent.AiEvent;
import org.jspecify.annotations.Nullable;

/**
 * One {@link Decider}'s view of the event queue of the agent that is thinking. An event is <em>pending</em> until the
 * decider passes on it or spends it. A <em>parked</em> one is pending again after each {@link #reopenParked}, for as long
 * as its {@link EventKind} lets it wait.
 */
public interface Inbox {
    /** The next pending event after {@code previous}, which is null for the first. */
    @Nullable
    AiEvent pendingAfter(@Nullable AiEvent previous);

    /** The sequence number of the newest event so far. */
    long lastSequence();

    /** A number that rises with each event. */
    long sequence(AiEvent event);

    EventKind kind(AiEvent event);

    /** Whether an earlier think has seen the event. */
    boolean wasHeld(AiEvent event);

    /** Whether a running task, or a decider inside this one, listens for an event, other than a sense's, that it has yet to read. */
    boolean hasUnreadForTasks();

    /** Leaves the event to others. If it was {@code wanted}, it is not traced as dropped. */
    void pass(AiEvent event, boolean wanted);

    /** Hides a pending event from the deciders inside this one for the rest of the think. */
    void keepBack(AiEvent event);

    /** Uses the event up: no decider sees it again. */
    void spend(AiEvent event);

    /** Does nothing to a new event while the decider is being aborted with its branch, which resets it. */
    void park(AiEvent event);

    void unpark(AiEvent event);

    boolean isParked(AiEvent event);

    /** Whether an event is parked, and the one of that sequence number was already queued when it first was. */
    boolean isParkedBeside(AiEvent event, long sequence);

    void reopenParked();

    /** Makes the events pending again that came for this think, and that nobody has wanted. */
    void reopenUnwanted();

    /** The next standing event after {@code previous}, pending or not. */
    @Nullable
    AiEvent standingAfter(@Nullable AiEvent previous);

    /**
     * Parks a standing event that has been dealt with, as a reminder of work that was cut short.
     *
     * @param seconds after which it is pending again; 0 for after the next {@link #reopenParked}
     */
    void remind(AiEvent event, double seconds);

    boolean isReminder(AiEvent event);
}
