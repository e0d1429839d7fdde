package dev.vigil.agent.internal.run;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.event.EventPool;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Queues a world's events, and drops them once they have been seen. */
public final class EventDispatcher {
    public final int limit;

    /** Events from one agent's think to another agent. They are queued once everyone has thought. */
    private final List<Event> inTransit = new ArrayList<>();

    private final EventPool pool;
    private final EventBacklog backlog;
    private final Subscriptions subscriptions;
    private final ThinkState think;
    private final Tracer tracer;
    private final Clock clock;
    /** What a sender fills in when its event goes nowhere. */
    private final Event discarded = new Event();

    EventDispatcher(
            int limit, EventPool pool, Subscriptions subscriptions, ThinkState think, Tracer tracer, Clock clock) {
        this.limit = limit;
        this.pool = pool;
        this.backlog = new EventBacklog(clock);
        this.subscriptions = subscriptions;
        this.think = think;
        this.tracer = tracer;
        this.clock = clock;
    }

    public EventDraft send(AgentState<?> agent, GameTag tag) {
        return send(agent, tag, EventKind.GAME, null);
    }

    public EventDraft send(AgentState<?> agent, GameTag tag, EventKind kind, @Nullable AiActor about) {
        Require.notNull("tag", tag);
        if (agent.ended || (agent.program == null && !agent.halted)) {
            if (agent.traced && !agent.ended) {
                tracer.eventDropped(agent, tag, "the agent has no behavior");
            }
            return discarded;
        }
        Event event = pool.take();
        event.tag = tag;
        event.kind = kind;
        event.parkedFor = kind == EventKind.STANDING ? -1 : 0;
        event.actor(about);

        if (think.isThinkingForOtherThan(agent)) {
            event.recipient = agent;
            inTransit.add(event);
            return event;
        }
        return enqueue(agent, event) ? event : discarded;
    }

    public void deliverInTransit() {
        for (int i = 0; i < inTransit.size(); i++) {
            Event event = inTransit.get(i);
            AgentState<?> recipient = (AgentState<?>) event.recipient;
            event.recipient = null;
            if (recipient == null || recipient.ended) {
                pool.release(event);
            } else {
                enqueue(recipient, event);
            }
        }
        inTransit.clear();
    }

    private boolean enqueue(AgentState<?> agent, Event event) {
        boolean full = event.kind == EventKind.GAME && agent.queue.gameEvents >= limit;
        // Its think may be going through the queue, so nothing is taken out meanwhile.
        boolean mayUnlink = agent.queue.first != null && !think.isFocusedOn(agent);
        Event loser = null;
        if (mayUnlink && (full || event.kind != EventKind.GAME)) {
            loser = full ? EventAdmission.displacedBy(event, agent) : EventAdmission.outdatedBy(event, agent);
        }
        if (full && loser == null) {
            lose(agent, event);
            return false;
        }
        if (loser != null) {
            agent.queue.unlink(loser);
        }
        event.sequence = ++pool.sequence;
        backlog.admit(agent, event);
        agent.queue.append(event);
        Subscriptions.signal(agent, event);
        agent.stir();
        if (loser != null) {
            lose(agent, loser);
        }
        return true;
    }

    private void lose(AgentState<?> agent, Event event) {
        GameTag tag = event.tag;
        EventKind kind = event.kind;
        pool.release(event);
        if (kind == EventKind.GAME) {
            overflow(agent, tag);
        } else if (agent.traced && !kind.isSensed()) {
            tracer.eventDropped(agent, tag, "too many of its tag are waiting");
        }
    }

    private void overflow(AgentState<?> agent, GameTag tag) {
        if (!agent.overflowed) {
            agent.overflowed = true;
            tracer.warn(
                    agent.actor,
                    "its queue is full at " + limit + " events, so '" + tag
                            + "' and later ones are lost: raise eventLimit");
        }
        if (agent.traced) {
            tracer.eventDropped(agent, tag, "the queue is full");
        }
    }

    /**
     * Ends a think: keeps the events that somebody has yet to see, and drops the rest.
     *
     * @param seenUpTo the last sequence number that was queued when the think began
     * @param deciders a bit for each running decider
     */
    void sweep(AgentState<?> agent, long seenUpTo, long deciders) {
        Event event = agent.queue.takeAll();
        Event dropped = null;
        Event lastDropped = null;
        while (event != null) {
            Event next = event.next;
            event.next = null;
            event.keptBackBy = 0;
            boolean fresh = event.sequence > seenUpTo;
            boolean urgent = fresh || event.isPendingFor(deciders) || (event.awaited && isOwed(agent, event, next));
            boolean patient = event.kind == EventKind.GAME || event.kind == EventKind.STANDING;
            event.parkedFor = patient ? event.parkedFor : 0;
            if (urgent || backlog.keeps(agent, event)) {
                event.old = !fresh || event.handled;
                event.awaited = false;
                agent.queue.append(event);
                if (urgent) {
                    agent.stir();
                } else if (event.waitsUntil != 0) {
                    think.thinkAgainAt(event.waitsUntil);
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
        subscriptions.dropBookmarks(agent, false);
        // Only now that the queue is whole again may a listener run, since it can send events.
        drop(agent, dropped, "nothing handles it");
    }

    /** Whether a task is to read the event in the next think. Of the noises that it has not got to, it gets the last. */
    private static boolean isOwed(AgentState<?> agent, Event event, @Nullable Event next) {
        for (Event later = next; event.kind == EventKind.STIMULUS && later != null; later = later.next) {
            if (later.tag.equals(event.tag)) {
                return false;
            }
        }
        return Subscriptions.isUnread(agent, event) || Subscriptions.isBookmarked(agent, event);
    }

    /** The listeners that events were waiting for have gone with the agent's behavior. */
    public void withdrawAll(AgentState<?> agent) {
        agent.queue.withdrawAll();
        subscriptions.dropBookmarks(agent, true);
    }

    /** Drops the noises that have grown stale during a pause. */
    public void dropStaleStimuli(AgentState<?> agent) {
        for (Event event = agent.queue.first; event != null && !think.isFocusedOn(agent); ) {
            Event next = event.next;
            if (event.kind == EventKind.STIMULUS && event.waitsUntil != 0 && event.waitsUntil <= clock.now) {
                agent.queue.unlink(event);
                pool.release(event);
            }
            event = next;
        }
    }

    /** Drops the whole queue. */
    public void empty(AgentState<?> agent, String cause) {
        drop(agent, agent.queue.takeAll(), cause);
    }

    private void drop(AgentState<?> agent, @Nullable Event first, String cause) {
        for (Event event = first; event != null; ) {
            Event next = event.next;
            event.next = null;
            if (agent.traced && (event.lapsed || !event.handled)) {
                String why = event.lapsed ? "its listener did not come back to it in time" : cause;
                tracer.eventDropped(agent, event.tag, why);
            }
            pool.release(event);
            event = next;
        }
    }
}
