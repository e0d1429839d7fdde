package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.EventKind;
import dev.vigil.agent.internal.event.Event;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tasks that listen for events. Each has a {@link Binding} with its place in the queue. One that exits with events unread
 * leaves the tie as a bookmark, from which it, or a task that runs in its stead, reads on.
 */
final class Subscriptions {
    private final Bindings ties;

    Subscriptions(Bindings ties) {
        this.ties = ties;
    }

    private Binding subscribe(AgentState<?> agent, Node node, GameTag tag) {
        Binding tie = Bindings.find(agent, node, Binding.Kind.TAG, tag);
        if (tie != null) {
            return tie;
        }
        long floor = node.think.horizon.of(node);
        long place = floor;
        for (Event event = agent.queue.first; event != null; event = event.next) {
            if (event.kind == EventKind.STANDING && !event.read && event.tag.is(tag)) {
                place = Math.min(place, event.sequence - 1);
            }
        }
        Binding bookmark = bookmarkFor(agent, node, tag);
        if (bookmark != null) {
            place = bookmark.number;
            ties.discard(agent, bookmark);
        }
        if (bookmark != null || place != floor) {
            // The queue must be swept, even if this think began as a call of one leaf.
            agent.stir();
        }
        tie = ties.add(agent, node, Binding.Kind.TAG, tag);
        tie.number = place;
        return tie;
    }

    /** Its own, or else that of a node which cannot run beside it. */
    private static @Nullable Binding bookmarkFor(AgentState<?> agent, Node node, GameTag tag) {
        Binding found = null;
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Binding.Kind.BOOKMARK && Objects.equals(tag, tie.subject)) {
                if (tie.node == node) {
                    return tie;
                }
                found = node.isAlternativeTo(Objects.requireNonNull(tie.node)) ? tie : found;
            }
        }
        return found;
    }

    /** Turns the tie of a node that is exiting into a bookmark. Returns false if it leaves nothing unread. */
    static boolean leaveBookmark(AgentState<?> agent, Node node, Binding tie, ExitReason reason) {
        GameTag tag = (GameTag) Objects.requireNonNull(tie.subject);
        boolean finished = reason == ExitReason.SUCCEEDED || reason == ExitReason.FAILED;
        if (finished) {
            // It may have made do with being woken.
            tie.number = Math.max(tie.number, tie.signal);
        }
        for (Event event = unread(agent.queue.first, tie, tag); event != null; event = unread(event.next, tie, tag)) {
            if (event.spent) {
                tie.number = event.sequence;
            } else if (event.read && !finished) {
                // It has lost a race to another listener, which will get the rest too.
                return false;
            }
        }
        Event next = unread(agent.queue.first, tie, tag);
        if (next == null || (node.think.abortingBranch && !next.old)) {
            return false;
        }
        for (; next != null; next = unread(next.next, tie, tag)) {
            EventBacklog.renew(next);
        }
        tie.kind = Binding.Kind.BOOKMARK;
        tie.signal = node.services.eventPool().sequence;
        tie.armed = false;
        return true;
    }

    /** Drops the bookmarks whose events are gone, or else {@code all}. */
    void dropBookmarks(AgentState<?> agent, boolean all) {
        for (Binding tie = agent.ties; tie != null; ) {
            Binding next = tie.next;
            if (tie.kind == Binding.Kind.BOOKMARK && tie.subject instanceof GameTag tag) {
                Event event = all ? null : unread(agent.queue.first, tie, tag);
                if (event == null || event.sequence > tie.signal) {
                    ties.discard(agent, tie);
                }
            }
            tie = next;
        }
    }

    /** Has the bookmarks that hold one event hold a later one too. Returns whether there are any. */
    static boolean extendBookmarks(AgentState<?> agent, Event held, Event later) {
        boolean any = false;
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (holds(tie, Binding.Kind.BOOKMARK, held)) {
                tie.signal = later.sequence;
                any = true;
            }
        }
        return any;
    }

    static void signal(AgentState<?> agent, Event event) {
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.armed && tie.subject instanceof GameTag tag && event.tag.is(tag)) {
                wakeFor(agent, tie, event);
            }
        }
    }

    private static void wakeFor(AgentState<?> agent, Binding tie, Event event) {
        tie.signal = event.sequence;
        event.handled = true;
        Bindings.wake(agent, tie);
    }

    /** Each event wakes a sleeper once, whether or not it reads it. */
    void arm(AgentState<?> agent, Node node, GameTag tag) {
        Binding tie = subscribe(agent, node, tag);
        if (node.think.resuming) {
            return;
        }
        // A parent that its own child has just woken has had no chance to read that event.
        if (node.leaf || tie.signal <= node.think.queuedBefore) {
            tie.number = Math.max(tie.number, tie.signal);
        }
        tie.armed = true;
        for (Event event = unread(agent.queue.first, tie, tag); event != null; event = unread(event.next, tie, tag)) {
            event.awaited = true;
            if (tie.armed) {
                wakeFor(agent, tie, event);
            }
        }
    }

    @Nullable
    Event next(AgentState<?> agent, Node node, GameTag tag) {
        Binding tie = subscribe(agent, node, tag);
        Event event = node.think.resuming ? null : unread(agent.queue.first, tie, tag);
        if (event == null) {
            return null;
        }
        tie.number = event.sequence;
        node.think.horizon.read(node, event);
        AiEvent cause = event.parkedFor == 0 || event.kind == EventKind.STANDING ? null : node.event();
        if (cause != null && cause.tag().is(tag)) {
            // The state that one such event led to has dealt with the next, so its tree must not as well.
            event.parkedFor = 0;
        }
        // A task that reads one event a tick must not lose the rest.
        for (Event later = unread(event.next, tie, tag); later != null; later = unread(later.next, tie, tag)) {
            later.awaited = true;
        }
        return event;
    }

    /** Whether a running listener for the event has yet to read it. */
    static boolean isUnread(AgentState<?> agent, Event event) {
        return isUnread(agent, event, Binding.Kind.TAG);
    }

    /** Whether a listener that has exited left the event unread. */
    static boolean isBookmarked(AgentState<?> agent, Event event) {
        return isUnread(agent, event, Binding.Kind.BOOKMARK);
    }

    private static boolean isUnread(AgentState<?> agent, Event event, Binding.Kind kind) {
        Binding tie = agent.ties;
        while (tie != null && !holds(tie, kind, event)) {
            tie = tie.next;
        }
        return tie != null;
    }

    private static boolean holds(Binding tie, Binding.Kind kind, Event event) {
        return tie.kind == kind
                && tie.subject instanceof GameTag tag
                && event.sequence > tie.number
                && (kind == Binding.Kind.TAG || event.sequence <= tie.signal)
                && event.tag.is(tag);
    }

    /** Whether a running task, or any state tree of the agent, listens for a tag. */
    static boolean isWanted(AgentState<?> agent, GameTag sent) {
        for (Binding tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Binding.Kind.TAG && tie.subject instanceof GameTag tag && sent.is(tag)) {
                return true;
            }
        }
        for (int i = 0; agent.program != null && i < agent.program.deciders.length; i++) {
            if (((Decider) agent.program.deciders[i].task).hears(sent)) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Event unread(@Nullable Event first, Binding tie, GameTag tag) {
        Event event = first;
        while (event != null && !(event.sequence > tie.number && event.tag.is(tag))) {
            event = event.next;
        }
        return event;
    }
}
