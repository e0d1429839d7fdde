package dev.vigil.agent.internal.spi;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Child;
import dev.vigil.agent.TaskContext;
import org.jspecify.annotations.Nullable;

/** What the kernel offers Vigil's own composites, such as a {@link Decider}, beyond a node's public context. */
public interface DeciderContext extends Sleeper {
    /** The label under which a node keeps the event that it, and all below it, read as the cause of their entry. */
    int ENTRY_EVENT = 0;

    /** What every task's context, and every child, can be cast to. */
    interface Owner {
        DeciderContext decider();
    }

    static DeciderContext of(Child node) {
        return ((Owner) node).decider();
    }

    static DeciderContext of(TaskContext<?> context) {
        return ((Owner) context).decider();
    }

    /** The node, as its parent knows it. */
    Child child();

    TaskContext<?> context();

    NodeView view();

    /** Whether the think is being resumed, so that whatever the hot leaf has just changed must not be looked at yet. */
    boolean isResuming();

    /** Of the node above this one, which must exist. */
    DeciderContext parent();

    /** Makes this decider's view of the event queue. One serves every agent. */
    Inbox newInbox();

    /** The reason that the child which has just failed gave, if it gave one. */
    @Nullable
    String lastFailure();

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
