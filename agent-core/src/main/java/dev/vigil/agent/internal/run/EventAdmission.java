package dev.vigil.agent.internal.run;

import dev.vigil.agent.internal.event.Event;
import dev.vigil.agent.internal.spi.EventKind;
import org.jspecify.annotations.Nullable;

/**
 * Says which queued event gives way to a new one. Only the game's own events share the limit. Any other competes with
 * those of its own tag alone, and always gets in.
 */
final class EventAdmission {
    /** From so many of one tag on, a sense event replaces the last about the same actor. */
    private static final int MERGE_FROM = 32;

    private static final int MOST_OF_A_TAG = 256;

    private EventAdmission() {}

    /** For an event that is not the game's: the one that it replaces, if any. */
    static @Nullable Event outdatedBy(Event fresh, AgentState<?> agent) {
        Event oldest = null;
        Event twin = null;
        int count = 0;
        for (Event event = agent.queue.first; event != null; event = event.next) {
            if (event.kind == fresh.kind && event.tag.equals(fresh.tag)) {
                count++;
                oldest = oldest == null ? event : oldest;
                twin = twin == null && event.actor() == fresh.actor() ? event : twin;
            }
        }
        if (oldest != null && fresh.kind.isSensed()) {
            // One is kept even so, for a task that the agent's next think may start.
            if ((agent.isPaused() || !agent.hasTurn()) && !Subscriptions.isWanted(agent, fresh.tag)) {
                return oldest;
            }
            if (twin != null && count >= MERGE_FROM) {
                return twin;
            }
        }
        return count >= MOST_OF_A_TAG ? oldest : null;
    }

    /** For a game's event that finds the queue full: the last of another tag that waits for a listener to come back. */
    static @Nullable Event displacedBy(Event fresh, AgentState<?> agent) {
        Event last = null;
        for (Event event = agent.queue.first; event != null; event = event.next) {
            if (event.kind == EventKind.GAME
                    && event.old
                    && !event.tag.equals(fresh.tag)
                    && !Subscriptions.isUnread(agent, event)) {
                last = event;
            }
        }
        return last;
    }
}
