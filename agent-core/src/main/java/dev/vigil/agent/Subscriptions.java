package dev.vigil.agent;

import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.EventKind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tasks that listen for events. Each has a {@link Tie} with its place in the queue. One that exits with events unread
 * leaves the tie as a bookmark, from which it, or a task that runs in its stead, reads on.
 */
final class Subscriptions {
    private Subscriptions() {}

    private static Tie subscribe(Agent<?> agent, Node node, GameTag tag) {
        Tie tie = Ties.find(agent, node, Tie.Kind.TAG, tag);
        if (tie != null) {
            return tie;
        }
        long floor = node.thinker.horizon.of(node);
        long place = floor;
        for (Event event = agent.firstEvent; event != null; event = event.next) {
            if (event.kind == EventKind.STANDING && !event.read && event.tag.is(tag)) {
                place = Math.min(place, event.sequence - 1);
            }
        }
        Tie bookmark = bookmarkFor(agent, node, tag);
        if (bookmark != null) {
            place = bookmark.number;
            agent.world.ties.discard(agent, bookmark);
        }
        if (bookmark != null || place != floor) {
            // The queue must be swept, even if this think began as a call of one leaf.
            agent.stir();
        }
        tie = agent.world.ties.add(agent, node, Tie.Kind.TAG, tag);
        tie.number = place;
        return tie;
    }

    /** Its own, or else that of a node which cannot run beside it. */
    private static @Nullable Tie bookmarkFor(Agent<?> agent, Node node, GameTag tag) {
        Tie found = null;
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Tie.Kind.BOOKMARK && Objects.equals(tag, tie.subject)) {
                if (tie.node == node) {
                    return tie;
                }
                found = node.isAlternativeTo(Objects.requireNonNull(tie.node)) ? tie : found;
            }
        }
        return found;
    }

    /** Turns the tie of a node that is exiting into a bookmark. Returns false if it leaves nothing unread. */
    static boolean leaveBookmark(Agent<?> agent, Node node, Tie tie, ExitReason reason) {
        GameTag tag = (GameTag) Objects.requireNonNull(tie.subject);
        boolean finished = reason == ExitReason.SUCCEEDED || reason == ExitReason.FAILED;
        if (finished) {
            // It may have made do with being woken.
            tie.number = Math.max(tie.number, tie.signal);
        }
        for (Event event = unread(agent.firstEvent, tie, tag); event != null; event = unread(event.next, tie, tag)) {
            if (event.spent) {
                tie.number = event.sequence;
            } else if (event.read && !finished) {
                // It has lost a race to another listener, which will get the rest too.
                return false;
            }
        }
        Event next = unread(agent.firstEvent, tie, tag);
        if (next == null || (node.thinker.abortingBranch && !next.old)) {
            return false;
        }
        for (; next != null; next = unread(next.next, tie, tag)) {
            EventBacklog.renew(next);
        }
        tie.kind = Tie.Kind.BOOKMARK;
        tie.signal = node.world.mailroom.sequence;
        tie.armed = false;
        return true;
    }

    /** Drops the bookmarks whose events are gone, or else {@code all}. */
    static void dropBookmarks(Agent<?> agent, boolean all) {
        for (Tie tie = agent.ties; tie != null; ) {
            Tie next = tie.next;
            if (tie.kind == Tie.Kind.BOOKMARK && tie.subject instanceof GameTag tag) {
                Event event = all ? null : unread(agent.firstEvent, tie, tag);
                if (event == null || event.sequence > tie.signal) {
                    agent.world.ties.discard(agent, tie);
                }
            }
            tie = next;
        }
    }

    /** Has the bookmarks that hold one event hold a later one too. Returns whether there are any. */
    static boolean extendBookmarks(Agent<?> agent, Event held, Event later) {
        boolean any = false;
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (holds(tie, Tie.Kind.BOOKMARK, held)) {
                tie.signal = later.sequence;
                any = true;
            }
        }
        return any;
    }

    static void signal(Agent<?> agent, Event event) {
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.armed && tie.subject instanceof GameTag tag && event.tag.is(tag)) {
                wakeFor(agent, tie, event);
            }
        }
    }

    private static void wakeFor(Agent<?> agent, Tie tie, Event event) {
        tie.signal = event.sequence;
        event.handled = true;
        Ties.wake(agent, tie);
    }

    /** Each event wakes a sleeper once, whether or not it reads it. */
    static void arm(Agent<?> agent, Node node, GameTag tag) {
        Tie tie = subscribe(agent, node, tag);
        if (node.thinker.resuming) {
            return;
        }
        // A parent that its own child has just woken has had no chance to read that event.
        if (node.leaf || tie.signal <= node.thinker.queuedBefore) {
            tie.number = Math.max(tie.number, tie.signal);
        }
        tie.armed = true;
        for (Event event = unread(agent.firstEvent, tie, tag); event != null; event = unread(event.next, tie, tag)) {
            event.awaited = true;
            if (tie.armed) {
                wakeFor(agent, tie, event);
            }
        }
    }

    static @Nullable Event next(Agent<?> agent, Node node, GameTag tag) {
        Tie tie = subscribe(agent, node, tag);
        Event event = node.thinker.resuming ? null : unread(agent.firstEvent, tie, tag);
        if (event == null) {
            return null;
        }
        tie.number = event.sequence;
        node.thinker.horizon.read(node, event);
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
    static boolean isUnread(Agent<?> agent, Event event) {
        return isUnread(agent, event, Tie.Kind.TAG);
    }

    /** Whether a listener that has exited left the event unread. */
    static boolean isBookmarked(Agent<?> agent, Event event) {
        return isUnread(agent, event, Tie.Kind.BOOKMARK);
    }

    private static boolean isUnread(Agent<?> agent, Event event, Tie.Kind kind) {
        Tie tie = agent.ties;
        while (tie != null && !holds(tie, kind, event)) {
            tie = tie.next;
        }
        return tie != null;
    }

    private static boolean holds(Tie tie, Tie.Kind kind, Event event) {
        return tie.kind == kind
                && tie.subject instanceof GameTag tag
                && event.sequence > tie.number
                && (kind == Tie.Kind.TAG || event.sequence <= tie.signal)
                && event.tag.is(tag);
    }

    /** Whether a running task, or any state tree of the agent, listens for a tag. */
    static boolean isWanted(Agent<?> agent, GameTag sent) {
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind == Tie.Kind.TAG && tie.subject instanceof GameTag tag && sent.is(tag)) {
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

    private static @Nullable Event unread(@Nullable Event first, Tie tie, GameTag tag) {
        Event event = first;
        while (event != null && !(event.sequence > tie.number && event.tag.is(tag))) {
            event = event.next;
        }
        return event;
    }
}
