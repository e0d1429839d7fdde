package dev.vigil.agent.internal;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Child;
import dev.vigil.agent.TaskContext;
import org.jspecify.annotations.Nullable;

/** What the kernel offers a {@link Decider} beyond the public context. A {@link Child} is also its node's context. */
public interface DeciderContext {
    /** The label under which a node keeps the event that it, and all below it, read as the cause of their entry. */
    int ENTRY_EVENT = 0;

    NodeView view();

    /** Whether the think is being resumed, so that whatever the hot leaf has just changed must not be looked at yet. */
    boolean isResuming();

    /** The context of the node above this one, which must exist. */
    TaskContext<?> parentContext();

    /** The next event after {@code previous} (null for the first) that this decider has yet to deal with. */
    @Nullable
    AiEvent pendingAfter(@Nullable AiEvent previous);

    /** The sequence number of the newest event so far. */
    long lastSequence();

    /** A number that rises with each event. */
    long sequence(AiEvent event);

    /** Whether an earlier think has seen the event. */
    boolean wasHeld(AiEvent event);

    /** The reason that the child which has just failed gave, if it gave one. */
    @Nullable
    String lastFailure();

    /** Leaves the event to others. If it was {@code wanted}, it is not traced as dropped. */
    void pass(AiEvent event, boolean wanted);

    /** Hides a pending event from the deciders inside this one for the rest of the think. */
    void keepBack(AiEvent event);

    /** Uses the event up: no decider sees it again. */
    void spend(AiEvent event);

    /** Sets the event that conditions read while a decision about it is being made. */
    void offer(@Nullable AiEvent event);

    /** Keeps an event for as long as {@code holder} runs, or lets it go if {@code event} is null. */
    void keep(Child holder, int label, @Nullable AiEvent event);

    @Nullable
    AiEvent kept(Child holder, int label);

    /** The clock's ticks when a running node was entered. */
    long enteredAt(Child node);

    /** Sleeps until the clock reaches {@code ticks}, as the public ways to sleep do. */
    void sleepUntilTick(long ticks);

    /** Whether a decider above is waiting to interrupt, now that an uninterruptible stretch has ended. */
    boolean isYielding();

    /** A number that differs for every think of every agent. It is not saved, so it must not outlast the think. */
    long thinkNumber();
}
