package dev.vigil.agent.internal.event;

import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.ArrayList;
import java.util.List;

/** An agent's queued events as a snapshot holds them. */
public final class EventQueueSnapshot {
    private final List<Event> events = new ArrayList<>();

    public static void save(EventQueue queue, SnapshotOutput out) {
        int count = 0;
        for (Event event = queue.first; event != null; event = event.next) {
            count++;
        }
        out.writeInt(count);
        for (Event event = queue.first; event != null; event = event.next) {
            event.saveContent(out);
            out.writeLong(event.sequence);
            out.writeLong(event.passedBy);
            out.writeBoolean(event.handled);
            out.writeBoolean(event.spent);
            out.writeBoolean(event.old);
            out.writeEnum(event.kind);
            out.writeLong(event.parkedFor);
            out.writeLong(event.burstEnd);
            out.writeBoolean(event.read);
            out.writeBoolean(event.reminder);
            out.writeLong(event.waitsUntil);
            out.writeBoolean(event.latecomer);
        }
    }

    public EventQueueSnapshot(SnapshotInput in) {
        for (int count = in.readCount(); count > 0; count--) {
            Event event = Event.loadContent(in);
            event.sequence = in.readLong();
            event.passedBy = in.readLong();
            event.handled = in.readBoolean();
            event.spent = in.readBoolean();
            event.old = in.readBoolean();
            if (in.version() == 1) {
                event.kind = kindInFormatOne(event.tag.name());
            } else {
                event.kind = in.readEnum(EventKind.values());
                event.parkedFor = in.readLong();
                event.burstEnd = in.readLong();
                event.read = in.readBoolean();
                event.reminder = in.readBoolean();
                event.waitsUntil = in.readLong();
                in.require(event.waitsUntil >= 0, "deadline of an event");
                event.latecomer = in.readBoolean();
            }
            events.add(event);
        }
    }

    /** Format 1 has no kinds, but the tags that its systems sent are known. */
    private static EventKind kindInFormatOne(String tag) {
        if (tag.matches("perception\\.gained\\.damage|target\\.(acquired|lost)|combat\\..*")) {
            return EventKind.REPORT;
        }
        if (tag.startsWith("perception.gained.hearing")) {
            return EventKind.STIMULUS;
        }
        return tag.startsWith("perception.") ? EventKind.SENSE_CHANGE : EventKind.GAME;
    }

    public void apply(EventQueue queue) {
        events.forEach(queue::append);
    }
}
