package dev.vigil.agent.internal.event;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.EventDraft;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.EventKind;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** One queued event. It returns to the {@link EventPool} when neither a queue nor a node holds it. */
public final class Event implements AiEvent, EventDraft {
    /** The tag of what is spare. */
    public static final GameTag BLANK = GameTag.of("none");

    public GameTag tag = BLANK;
    public EventKind kind = EventKind.GAME;

    public @Nullable Event next;
    /** Set while the event waits for the other agents to finish thinking. */
    public @Nullable Agent<?> recipient;

    /** Rises with each event that the world delivers. */
    public long sequence;
    /** A bit for each decider that has passed on the event. */
    public long passedBy;

    /** A bit for each decider that has yet to deal with it and keeps it from those inside. It lasts for one think. */
    public long keptBackBy;

    /** A bit for each decider that is to be offered the event again when it has changed its state. */
    public long parkedFor;
    /** The newest event of the world when this one was first parked. */
    public long burstEnd;

    /** When it is no longer worth waiting with; for a standing event, when it is offered again. 0 if that is not set. */
    public long waitsUntil;
    /** It found no listener, but a burst of its tag that was waiting for one. */
    public boolean latecomer;
    /** It is being dropped because its listener has stayed away. */
    public boolean lapsed;

    public int holders;
    /** A task has read it, or a decider has spent it. */
    public boolean read;
    /** A standing event that has been dealt with, and is on offer again because that work was cut short. */
    public boolean reminder;
    /** Something wanted it, so it is not traced as dropped. */
    public boolean handled;
    /** A decider has used it up. */
    public boolean spent;
    /** It is still queued only for listeners that were running before this think. */
    public boolean old;
    /** A listener has yet to read it, so it stays for one more think. */
    public boolean awaited;

    private @Nullable AiActor actor;
    private @Nullable Object object;
    private @Nullable String reason;
    private double x;
    private double y;
    private double z;
    private boolean hasPoint;
    private double number;

    void clear() {
        next = null;
        recipient = null;
        sequence = 0;
        passedBy = 0;
        keptBackBy = 0;
        parkedFor = 0;
        burstEnd = 0;
        waitsUntil = 0;
        latecomer = false;
        lapsed = false;
        read = false;
        reminder = false;
        handled = false;
        spent = false;
        old = false;
        awaited = false;
        actor = null;
        object = null;
        reason = null;
        hasPoint = false;
        number = 0;
    }

    /** Whether any of these deciders has yet to deal with it. */
    public boolean isPendingFor(long deciders) {
        return (deciders & ~passedBy & (spent ? parkedFor : -1)) != 0;
    }

    /** It waits for nobody any more, and goes once it has been seen. */
    public void withdraw() {
        kind = kind == EventKind.STANDING ? EventKind.REPORT : kind;
        parkedFor = 0;
        reminder = false;
    }

    @Override
    public GameTag tag() {
        return tag;
    }

    @Override
    public @Nullable AiActor actor() {
        return actor;
    }

    @Override
    public EventDraft actor(@Nullable AiActor actor) {
        this.actor = actor;
        return this;
    }

    @Override
    public boolean point(Vec out) {
        if (hasPoint) {
            out.set(x, y, z);
        }
        return hasPoint;
    }

    @Override
    public double number() {
        return number;
    }

    @Override
    public EventDraft number(double number) {
        this.number = number;
        return this;
    }

    @Override
    public <T> @Nullable T object(Class<T> type) {
        return type.isInstance(object) ? type.cast(object) : null;
    }

    @Override
    public EventDraft object(@Nullable Object object) {
        this.object = object;
        return this;
    }

    @Override
    public EventDraft at(Vec point) {
        x = point.x;
        y = point.y;
        z = point.z;
        hasPoint = true;
        return this;
    }

    @Override
    public EventDraft because(String reason) {
        this.reason = reason;
        return this;
    }

    @Override
    public String describe() {
        if (reason == null) {
            return tag + (actor == null ? "" : " of " + actor) + (hasPoint ? " at " + new Vec(x, y, z) : "");
        }
        return reason.replace("{point}", hasPoint ? new Vec(x, y, z).toString() : "an unknown place")
                .replace("{number}", Text.number(number))
                .replace("{actor}", actor == null ? "something" : actor.name());
    }

    @Override
    public String toString() {
        return describe();
    }

    /** Writes the tag and the payload. */
    public void saveContent(SnapshotOutput out) {
        out.writeTag(tag);
        out.writeActor(actor);
        if (!out.tryWriteObject(object)) {
            throw SnapshotOutput.noCodec(object, "event '" + tag + "'");
        }
        out.writeString(reason == null ? "" : reason);
        out.writeDouble(number);
        out.writeBoolean(hasPoint);
        if (hasPoint) {
            out.writeDouble(x);
            out.writeDouble(y);
            out.writeDouble(z);
        }
    }

    public static Event loadContent(SnapshotInput in) {
        Event event = new Event();
        event.holders = 1;
        event.tag = in.readTag();
        event.actor = in.readActor();
        event.object = in.readObject(Object.class);
        String reason = in.readString();
        event.reason = reason.isEmpty() ? null : reason;
        event.number = in.readDouble();
        event.hasPoint = in.readBoolean();
        if (event.hasPoint) {
            event.at(in.readVec(new Vec()));
        }
        return event;
    }
}
