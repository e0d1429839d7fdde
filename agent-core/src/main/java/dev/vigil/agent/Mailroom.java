package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Queues a world's events, and drops them once they have been seen. */
final class Mailroom {
    final int limit;
    long sequence;
    /** Events from one agent's think to another agent. They are queued once everyone has thought. */
    private final List<Event> inTransit = new ArrayList<>();

    private final AiWorld world;
    /** What a sender fills in when its event goes nowhere. */
    private final Event discarded = new Event();

    @Nullable
    Event free;

    /** How many are out of the pool. A restore brings events of its own, which must not swell it each time. */
    private int lent;

    Mailroom(AiWorld world, int limit) {
        this.world = world;
        this.limit = limit;
    }

    EventDraft send(Agent<?> agent, GameTag tag) {
        Require.notNull("tag", tag);
        if (agent.ended || (agent.program == null && !agent.halted)) {
            if (agent.traced && !agent.ended) {
                agent.report(new TraceRecord.EventDropped(agent.actor, tag, "the agent has no behavior"));
            }
            return discarded;
        }
        Event event = free == null ? new Event() : free;
        free = event.next;
        lent++;
        event.next = null;
        event.tag = tag;
        event.holders = 1;
        if (world.thinker.isThinkingForOtherThan(agent)) {
            event.recipient = agent;
            inTransit.add(event);
            return event;
        }
        return enqueue(agent, event) ? event : discarded;
    }

    void deliverInTransit() {
        for (int i = 0; i < inTransit.size(); i++) {
            Event event = inTransit.get(i);
            Agent<?> recipient = event.recipient;
            event.recipient = null;
            if (recipient == null || recipient.ended) {
                release(event);
            } else {
                enqueue(recipient, event);
            }
        }
        inTransit.clear();
    }

    private boolean enqueue(Agent<?> agent, Event event) {
        if (agent.eventCount >= limit) {
            GameTag tag = event.tag;
            release(event);
            overflow(agent, tag);
            return false;
        }
        event.sequence = ++sequence;
        append(agent, event);
        Ties.signal(agent, event);
        agent.stir();
        return true;
    }

    private void overflow(Agent<?> agent, GameTag tag) {
        if (!agent.overflowed) {
            agent.overflowed = true;
            world.warn(
                    agent.actor,
                    "its queue is full at " + limit + " events, so '" + tag
                            + "' and later ones are lost: raise eventLimit");
        }
        if (agent.traced) {
            agent.report(new TraceRecord.EventDropped(agent.actor, tag, "the queue is full"));
        }
    }

    static void append(Agent<?> agent, Event event) {
        if (agent.lastEvent == null) {
            agent.firstEvent = event;
        } else {
            agent.lastEvent.next = event;
        }
        agent.lastEvent = event;
        agent.eventCount++;
    }

    /**
     * Ends a think: keeps the events that somebody has yet to see, and drops the rest.
     *
     * @param seenUpTo the last sequence number that was queued when the think began
     * @param deciders a bit for each running decider
     */
    void sweep(Agent<?> agent, long seenUpTo, long deciders) {
        Event event = agent.firstEvent;
        Event dropped = null;
        Event lastDropped = null;
        agent.firstEvent = null;
        agent.lastEvent = null;
        agent.eventCount = 0;
        while (event != null) {
            Event next = event.next;
            event.next = null;
            event.keptBackBy = 0;
            boolean fresh = event.sequence > seenUpTo;
            if (fresh
                    || (event.awaited && Ties.isUnread(agent, event))
                    || (!event.spent && (deciders & ~event.passedBy) != 0)) {
                event.old = !fresh || event.handled;
                event.awaited = false;
                append(agent, event);
                agent.stir();
            } else if (lastDropped == null) {
                dropped = event;
                lastDropped = event;
            } else {
                lastDropped.next = event;
                lastDropped = event;
            }
            event = next;
        }
        // Only now that the queue is whole again may a listener run, since it can send events.
        drop(agent, dropped, "nothing handles it");
    }

    /** Drops the whole queue. */
    void empty(Agent<?> agent, String cause) {
        Event first = agent.firstEvent;
        agent.firstEvent = null;
        agent.lastEvent = null;
        agent.eventCount = 0;
        drop(agent, first, cause);
    }

    private void drop(Agent<?> agent, @Nullable Event first, String cause) {
        for (Event event = first; event != null; ) {
            Event next = event.next;
            event.next = null;
            if (agent.traced && !event.handled) {
                agent.report(new TraceRecord.EventDropped(agent.actor, event.tag, cause));
            }
            release(event);
            event = next;
        }
    }

    void release(Event event) {
        if (--event.holders == 0 && lent > 0) {
            lent--;
            event.clear();
            event.next = free;
            free = event;
        }
    }
}
