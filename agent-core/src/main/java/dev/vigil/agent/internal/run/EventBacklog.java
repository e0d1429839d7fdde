package dev.vigil.agent.internal.run;

import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.util.Clock;

/** The rules for events that wait, without keeping their agent awake, for a listener that is busy elsewhere. */
final class EventBacklog {
    /** An event that has waited so many seconds for its listener is no longer worth acting on. */
    static final int PATIENCE = 10;

    private final Clock clock;

    EventBacklog(Clock clock) {
        this.clock = clock;
    }

    /** Called for each event as it is queued. One of the game's gets in line if a burst of its tag is being worked off. */
    void admit(AgentState<?> agent, Event fresh) {
        if (fresh.kind == EventKind.STIMULUS) {
            fresh.waitsUntil = deadline(agent);
        }
        for (Event event = agent.queue.first; fresh.kind == EventKind.GAME && event != null; event = event.next) {
            if (!event.old) {
                continue;
            }
            if (event.kind == EventKind.GAME && !event.latecomer && event.tag.equals(fresh.tag)) {
                fresh.parkedFor |= event.parkedFor;
                fresh.latecomer |= Subscriptions.extendBookmarks(agent, event, fresh) || event.parkedFor != 0;
            }
        }
        if (fresh.latecomer) {
            fresh.waitsUntil = deadline(agent);
            fresh.burstEnd = fresh.sequence;
        }
    }

    /** Its listener has been back. A latecomer gets no more time, or a game that sends in every frame would never be done. */
    static void renew(Event event) {
        if (event.kind == EventKind.GAME && !event.latecomer) {
            event.waitsUntil = 0;
        }
    }

    /** Whether an event that nobody is about to read stays queued. If it does, it needs a look at {@link Event#waitsUntil}. */
    boolean keeps(AgentState<?> agent, Event event) {
        boolean due = event.waitsUntil != 0 && clock.now >= event.waitsUntil;
        if (event.kind == EventKind.STANDING) {
            if (due) {
                event.waitsUntil = 0;
                event.passedBy &= ~event.parkedFor;
                agent.stir();
            }
            return true;
        }
        if (event.kind != EventKind.GAME || (event.parkedFor == 0 && !Subscriptions.isBookmarked(agent, event))) {
            return false;
        }
        event.waitsUntil = event.waitsUntil == 0 ? deadline(agent) : event.waitsUntil;
        event.lapsed = due;
        return !due;
    }

    private long deadline(AgentState<?> agent) {
        return Ticks.after(Ticks.after(clock.now, Ticks.of(PATIENCE)), agent.thinkInterval);
    }
}
