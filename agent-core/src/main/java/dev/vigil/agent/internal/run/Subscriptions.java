package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.spi.Decider;
import dev.vigil.agent.internal.spi.EventKind;
import org.jspecify.annotations.Nullable;

/**
 * Tasks that listen for events. Each has a {@link Subscription} with its place in the queue. One that exits with events unread
 * leaves the subscription as a bookmark, from which it, or a task that runs in its stead, reads on.
 */
public final class Subscriptions {
    private final NodeLink.Pool<Subscription> pool = new NodeLink.Pool<>(Subscription::new);

    Subscriptions() {}

    /** Starts at the beginning of time, unarmed. */
    public Subscription add(AgentState<?> agent, Node node, GameTag tag) {
        Subscription added = pool.prepend(node, agent.subscriptions);
        agent.subscriptions = added;
        added.tag = tag;
        added.lastRead = 0;
        added.signal = 0;
        added.armed = false;
        added.isBookmark = false;
        return added;
    }

    private void discard(AgentState<?> agent, Subscription subscription) {
        agent.subscriptions = pool.remove(agent.subscriptions, subscription);
    }

    /** Ends the subscriptions of a node that has exited, or leaves them as bookmarks. */
    void end(AgentState<?> agent, Node node, ExitReason reason) {
        for (Subscription each = agent.subscriptions; each != null; ) {
            Subscription next = each.next;
            if (each.node == node && !each.isBookmark && !leaveBookmark(agent, node, each, reason)) {
                discard(agent, each);
            }
            each = next;
        }
    }

    void drop(AgentState<?> agent) {
        for (Subscription each = agent.subscriptions; each != null; each = agent.subscriptions) {
            discard(agent, each);
        }
    }

    void compact() {
        pool.compact();
    }

    private Subscription subscribe(AgentState<?> agent, Node node, GameTag tag) {
        for (Subscription subscription = agent.subscriptions; subscription != null; subscription = subscription.next) {
            if (subscription.node == node && !subscription.isBookmark && subscription.tag.equals(tag)) {
                return subscription;
            }
        }
        long floor = node.think.horizon.of(node);
        long place = floor;
        for (Event event = agent.queue.first; event != null; event = event.next) {
            if (event.kind == EventKind.STANDING && !event.read && event.tag.is(tag)) {
                place = Math.min(place, event.sequence - 1);
            }
        }
        Subscription bookmark = bookmarkFor(agent, node, tag);
        if (bookmark != null) {
            place = bookmark.lastRead;
            discard(agent, bookmark);
        }
        if (bookmark != null || place != floor) {
            // The queue must be swept, even if this think began as a call of one leaf.
            agent.stir();
        }
        Subscription subscription = add(agent, node, tag);
        subscription.lastRead = place;
        return subscription;
    }

    /** Its own, or else that of a node which cannot run beside it. */
    private static @Nullable Subscription bookmarkFor(AgentState<?> agent, Node node, GameTag tag) {
        Subscription found = null;
        for (Subscription subscription = agent.subscriptions; subscription != null; subscription = subscription.next) {
            if (subscription.isBookmark && subscription.tag.equals(tag)) {
                if (subscription.node == node) {
                    return subscription;
                }
                found = node.isAlternativeTo(subscription.node()) ? subscription : found;
            }
        }
        return found;
    }

    /** Turns the subscription of a node that is exiting into a bookmark. Returns false if it leaves nothing unread. */
    private static boolean leaveBookmark(AgentState<?> agent, Node node, Subscription subscription, ExitReason reason) {

        boolean finished = reason == ExitReason.SUCCEEDED || reason == ExitReason.FAILED;
        if (finished) {
            // It may have made do with being woken.
            subscription.lastRead = Math.max(subscription.lastRead, subscription.signal);
        }
        for (Event event = unread(agent.queue.first, subscription);
                event != null;
                event = unread(event.next, subscription)) {
            if (event.spent) {
                subscription.lastRead = event.sequence;
            } else if (event.read && !finished) {
                // It has lost a race to another listener, which will get the rest too.
                return false;
            }
        }
        Event next = unread(agent.queue.first, subscription);
        if (next == null || (node.think.abortingBranch && !next.old)) {
            return false;
        }
        for (; next != null; next = unread(next.next, subscription)) {
            EventBacklog.renew(next);
        }
        subscription.isBookmark = true;
        subscription.signal = node.services.eventPool().sequence;
        subscription.armed = false;
        return true;
    }

    /** Drops the bookmarks whose events are gone, or else {@code all}. */
    void dropBookmarks(AgentState<?> agent, boolean all) {
        for (Subscription subscription = agent.subscriptions; subscription != null; ) {
            Subscription next = subscription.next;
            if (subscription.isBookmark) {
                Event event = all ? null : unread(agent.queue.first, subscription);
                if (event == null || event.sequence > subscription.signal) {
                    discard(agent, subscription);
                }
            }
            subscription = next;
        }
    }

    /** Has the bookmarks that hold one event hold a later one too. Returns whether there are any. */
    static boolean extendBookmarks(AgentState<?> agent, Event held, Event later) {
        boolean any = false;
        for (Subscription subscription = agent.subscriptions; subscription != null; subscription = subscription.next) {
            if (holds(subscription, true, held)) {
                subscription.signal = later.sequence;
                any = true;
            }
        }
        return any;
    }

    static void signal(AgentState<?> agent, Event event) {
        for (Subscription subscription = agent.subscriptions; subscription != null; subscription = subscription.next) {
            if (subscription.armed && event.tag.is(subscription.tag)) {
                wakeFor(agent, subscription, event);
            }
        }
    }

    private static void wakeFor(AgentState<?> agent, Subscription subscription, Event event) {
        subscription.signal = event.sequence;
        event.handled = true;
        subscription.armed = false;
        subscription.node().wake(agent);
    }

    /** Each event wakes a sleeper once, whether or not it reads it. */
    void arm(AgentState<?> agent, Node node, GameTag tag) {
        Subscription subscription = subscribe(agent, node, tag);
        if (node.think.resuming) {
            return;
        }
        // A parent that its own child has just woken has had no chance to read that event.
        if (node.leaf || subscription.signal <= node.think.queuedBefore) {
            subscription.lastRead = Math.max(subscription.lastRead, subscription.signal);
        }
        subscription.armed = true;
        for (Event event = unread(agent.queue.first, subscription);
                event != null;
                event = unread(event.next, subscription)) {
            event.awaited = true;
            if (subscription.armed) {
                wakeFor(agent, subscription, event);
            }
        }
    }

    @Nullable
    Event next(AgentState<?> agent, Node node, GameTag tag) {
        Subscription subscription = subscribe(agent, node, tag);
        Event event = node.think.resuming ? null : unread(agent.queue.first, subscription);
        if (event == null) {
            return null;
        }
        subscription.lastRead = event.sequence;
        node.think.horizon.read(node, event);
        AiEvent cause = event.parkedFor == 0 || event.kind == EventKind.STANDING ? null : node.context.event();
        if (cause != null && cause.tag().is(tag)) {
            // The state that one such event led to has dealt with the next, so its tree must not as well.
            event.parkedFor = 0;
        }
        // A task that reads one event a tick must not lose the rest.
        for (Event later = unread(event.next, subscription); later != null; later = unread(later.next, subscription)) {
            later.awaited = true;
        }
        return event;
    }

    /** Whether a running listener for the event has yet to read it. */
    static boolean isUnread(AgentState<?> agent, Event event) {
        return isUnread(agent, event, false);
    }

    /** Whether a listener that has exited left the event unread. */
    static boolean isBookmarked(AgentState<?> agent, Event event) {
        return isUnread(agent, event, true);
    }

    private static boolean isUnread(AgentState<?> agent, Event event, boolean asBookmark) {
        Subscription subscription = agent.subscriptions;
        while (subscription != null && !holds(subscription, asBookmark, event)) {
            subscription = subscription.next;
        }
        return subscription != null;
    }

    private static boolean holds(Subscription subscription, boolean asBookmark, Event event) {
        return subscription.isBookmark == asBookmark
                && event.sequence > subscription.lastRead
                && (!asBookmark || event.sequence <= subscription.signal)
                && event.tag.is(subscription.tag);
    }

    /** Whether a running task, or any state tree of the agent, listens for a tag. */
    static boolean isWanted(AgentState<?> agent, GameTag sent) {
        for (Subscription subscription = agent.subscriptions; subscription != null; subscription = subscription.next) {
            if (!subscription.isBookmark && sent.is(subscription.tag)) {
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

    private static @Nullable Event unread(@Nullable Event first, Subscription subscription) {
        Event event = first;
        while (event != null && !(event.sequence > subscription.lastRead && event.tag.is(subscription.tag))) {
            event = event.next;
        }
        return event;
    }
}
