package dev.vigil.agent.internal.event;

import org.jspecify.annotations.Nullable;

/** A world's spare events, and the count that orders those in use. */
public final class EventPool {
    /** The sequence number of the last event that was queued. Saved. */
    public long sequence;

    public @Nullable Event free;

    /** How many are out of the pool. A restore brings events of its own, which must not swell it each time. */
    private int lent;

    /** A blank event with one holder. */
    public Event take() {
        Event event = free == null ? new Event() : free;
        free = event.next;
        lent++;
        event.next = null;
        event.holders = 1;
        return event;
    }

    /** One holder lets go. */
    public void release(Event event) {
        if (--event.holders == 0 && lent > 0) {
            lent--;
            event.clear();
            event.next = free;
            free = event;
        }
    }

    public void compact() {
        free = null;
    }
}
