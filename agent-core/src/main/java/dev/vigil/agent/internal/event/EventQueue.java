package dev.vigil.agent.internal.event;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.EventKind;
import org.jspecify.annotations.Nullable;

/** One agent's events, oldest first. */
public final class EventQueue {
    public @Nullable Event first;
    public @Nullable Event last;

    /** How many of them count against the limit. */
    public int gameEvents;

    public void append(Event event) {
        if (last == null) {
            first = event;
        } else {
            last.next = event;
        }
        last = event;
        gameEvents += event.kind == EventKind.GAME ? 1 : 0;
    }

    public void unlink(Event event) {
        Event before = null;
        for (Event each = first; each != null && each != event; each = each.next) {
            before = each;
        }
        if (before == null) {
            first = event.next;
        } else {
            before.next = event.next;
        }
        last = last == event ? before : last;
        gameEvents -= event.kind == EventKind.GAME ? 1 : 0;
        event.next = null;
    }

    /** Empties it, and returns the first of what it held. */
    public @Nullable Event takeAll() {
        Event all = first;
        first = null;
        last = null;
        gameEvents = 0;
        return all;
    }

    /** The sequence number of the last event that an earlier think has seen; 0 if there is none. */
    public long lastOld() {
        long sequence = 0;
        for (Event event = first; event != null; event = event.next) {
            sequence = event.old ? event.sequence : sequence;
        }
        return sequence;
    }

    /** Ends the standing events of a tag about an actor. Returns whether there were any. */
    public boolean withdraw(GameTag tag, AiActor about) {
        boolean any = false;
        for (Event event = first; event != null; event = event.next) {
            if (event.kind == EventKind.STANDING && event.actor() == about && event.tag.equals(tag)) {
                event.withdraw();
                any = true;
            }
        }
        return any;
    }

    public void withdrawAll() {
        for (Event event = first; event != null; event = event.next) {
            event.withdraw();
        }
    }

    /** Keeps every state tree from acting on what has been sensed so far. */
    public void spendSensed() {
        for (Event event = first; event != null; event = event.next) {
            event.spent |= event.kind.isSensed();
        }
    }

    /** Puts the deadlines off by the length of a pause, which does not count against a listener. */
    public void postpone(long ticks) {
        for (Event event = first; event != null; event = event.next) {
            if (event.waitsUntil != 0 && event.kind != EventKind.STIMULUS) {
                event.waitsUntil = Ticks.after(event.waitsUntil, ticks);
            }
        }
    }
}
