package dev.vigil.agent.internal.run;

import dev.vigil.agent.internal.event.Event;
import java.util.ArrayList;
import java.util.List;

/**
 * Which events a node that starts to listen in this think does not see: those of earlier thinks, and those that may have
 * led to its start. So one event ends one wait.
 */
final class EventHorizon {
    /** The tasks that were entered in this update and have read an event. They did not start those that run beside them. */
    private final List<Node> newReaders = new ArrayList<>();

    /** The last event that anybody else has acted on. */
    private long actedOn;

    void clear() {
        actedOn = 0;
        if (!newReaders.isEmpty()) {
            newReaders.clear();
        }
    }

    void actOn(Event event) {
        event.handled = true;
        event.read = true;
        actedOn = Math.max(actedOn, event.sequence);
    }

    void read(Node reader, Event event) {
        if (reader.enteredAt() != reader.clock.now) {
            actOn(event);
            return;
        }
        event.handled = true;
        event.read = true;
        if (!newReaders.contains(reader)) {
            newReaders.add(reader);
            reader.lastRead = 0;
        }
        reader.lastRead = Math.max(reader.lastRead, event.sequence);
    }

    /** The last event that is hidden from a node. */
    long of(Node listener) {
        long last = Math.max(actedOn, listener.agent().queue.lastOld());
        for (int i = 0; i < newReaders.size(); i++) {
            Node reader = newReaders.get(i);
            if (reader.contains(listener) || listener.contains(reader) || listener.isAlternativeTo(reader)) {
                last = Math.max(last, reader.lastRead);
            }
        }
        return last;
    }
}
