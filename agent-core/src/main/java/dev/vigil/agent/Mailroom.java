package dev.vigil.agent;

import dev.vigil.agent.internal.EventKind;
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
        return send(agent, tag, EventKind.GAME, null);
    }

    EventDraft send(Agent<?> agent, GameTag tag, EventKind kind, @Nullable AiActor about) {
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
        event.kind = kind;
        event.parkedFor = kind == EventKind.STANDING ? -1 : 0;
        event.actor(about);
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
        boolean full = event.kind == EventKind.GAME && agent.gameEvents >= limit;
        // Its think may be going through the queue, so nothing is taken out meanwhile.
        boolean mayUnlink = agent.firstEvent != null && !world.thinker.isFocusedOn(agent);
        Event loser = null;
        if (mayUnlink && (full || event.kind != EventKind.GAME)) {
            loser = full ? EventAdmission.displacedBy(event, agent) : EventAdmission.outdatedBy(event, agent);
        }
        if (full && loser == null) {
            lose(agent, event);
            return false;
        }
        if (loser != null) {
            unlink(agent, loser);
        }
        event.sequence = ++sequence;
        EventBacklog.admit(agent, event);
        append(agent, event);
        Subscriptions.signal(agent, event);
        agent.stir();
        if (loser != null) {
            lose(agent, loser);
        }
        return true;
    }

    private static void unlink(Agent<?> agent, Event event) {
        Event before = null;
        for (Event each = agent.firstEvent; each != null && each != event; each = each.next) {
            before = each;
        }
        if (before == null) {
            agent.firstEvent = event.next;
        } else {
            before.next = event.next;
        }
        agent.lastEvent = agent.lastEvent == event ? before : agent.lastEvent;
        agent.gameEvents -= event.kind == EventKind.GAME ? 1 : 0;
        event.next = null;
    }

    private void lose(Agent<?> agent, Event event) {
        GameTag tag = event.tag;
        EventKind kind = event.kind;
        release(event);
        if (kind == EventKind.GAME) {
            overflow(agent, tag);
        } else if (agent.traced && !kind.isSensed()) {
            agent.report(new TraceRecord.EventDropped(agent.actor, tag, "too many of its tag are waiting"));
        }
    }

    private void overflow(Agent<?> agent, GameTag tag) {
        if (!agent.overflowed) {
            agent.overflowed = true;
            world.warnOf(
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
        agent.gameEvents += event.kind == EventKind.GAME ? 1 : 0;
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
        agent.gameEvents = 0;
        while (event != null) {
            Event next = event.next;
            event.next = null;
            event.keptBackBy = 0;
            boolean fresh = event.sequence > seenUpTo;
            boolean urgent = fresh || event.isPendingFor(deciders) || (event.awaited && isOwed(agent, event, next));
            boolean patient = event.kind == EventKind.GAME || event.kind == EventKind.STANDING;
            event.parkedFor = patient ? event.parkedFor : 0;
            if (urgent || EventBacklog.keeps(agent, event)) {
                event.old = !fresh || event.handled;
                event.awaited = false;
                append(agent, event);
                if (urgent) {
                    agent.stir();
                } else if (event.waitsUntil != 0) {
                    world.thinker.thinkAgainAt(event.waitsUntil);
                }
            } else if (lastDropped == null) {
                dropped = event;
                lastDropped = event;
            } else {
                lastDropped.next = event;
                lastDropped = event;
            }
            event = next;
        }
        Subscriptions.dropBookmarks(agent, false);
        // Only now that the queue is whole again may a listener run, since it can send events.
        drop(agent, dropped, "nothing handles it");
    }

    /** Whether a task is to read the event in the next think. Of the noises that it has not got to, it gets the last. */
    private static boolean isOwed(Agent<?> agent, Event event, @Nullable Event next) {
        for (Event later = next; event.kind == EventKind.STIMULUS && later != null; later = later.next) {
            if (later.tag.equals(event.tag)) {
                return false;
            }
        }
        return Subscriptions.isUnread(agent, event) || Subscriptions.isBookmarked(agent, event);
    }

    /** Ends the standing events of a tag about an actor. */
    static void withdraw(Agent<?> agent, GameTag tag, AiActor about) {
        for (Event event = agent.firstEvent; event != null; event = event.next) {
            if (event.kind == EventKind.STANDING && event.actor() == about && event.tag.equals(tag)) {
                event.withdraw();
                agent.stir();
            }
        }
    }

    /** The listeners that events were waiting for have gone with the agent's behavior. */
    static void withdrawAll(Agent<?> agent) {
        for (Event event = agent.firstEvent; event != null; event = event.next) {
            event.withdraw();
        }
        Subscriptions.dropBookmarks(agent, true);
    }

    /** No state tree is to act on what an agent sensed before it died. */
    static void spendSensed(Agent<?> agent) {
        for (Event event = agent.firstEvent; event != null; event = event.next) {
            event.spent |= event.kind.isSensed();
        }
    }

    /** Drops the noises that have grown stale during a pause. */
    void dropStaleStimuli(Agent<?> agent) {
        for (Event event = agent.firstEvent; event != null && !world.thinker.isFocusedOn(agent); ) {
            Event next = event.next;
            if (event.kind == EventKind.STIMULUS && event.waitsUntil != 0 && event.waitsUntil <= world.clock.now) {
                unlink(agent, event);
                release(event);
            }
            event = next;
        }
    }

    /** Drops the whole queue. */
    void empty(Agent<?> agent, String cause) {
        Event first = agent.firstEvent;
        agent.firstEvent = null;
        agent.lastEvent = null;
        agent.gameEvents = 0;
        drop(agent, first, cause);
    }

    private void drop(Agent<?> agent, @Nullable Event first, String cause) {
        for (Event event = first; event != null; ) {
            Event next = event.next;
            event.next = null;
            if (agent.traced && (event.lapsed || !event.handled)) {
                String why = event.lapsed ? "its listener did not come back to it in time" : cause;
                agent.report(new TraceRecord.EventDropped(agent.actor, event.tag, why));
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
