package dev.vigil.agent;

import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes part of a snapshot. Read the same values in the same order from the {@link SnapshotReader}. */
public final class SnapshotWriter {
    /** Where each object with an identity was written. Null for a hash, which goes by content alone. */
    @Nullable
    IdentityHashMap<Object, Integer> places;

    private final Codecs codecs;
    private final ValueSink sink;

    SnapshotWriter(Codecs codecs, ValueSink sink) {
        this.codecs = codecs;
        this.sink = sink;
    }

    public void writeBoolean(boolean value) {
        sink.putBoolean(value);
    }

    public void writeInt(int value) {
        sink.putLong(value);
    }

    /** Small numbers, of either sign, take few bytes. */
    public void writeLong(long value) {
        sink.putLong(value);
    }

    public void writeDouble(double value) {
        sink.putDouble(value);
    }

    public void writeString(String value) {
        sink.putString(value);
    }

    /** Writes the constant's name. */
    public void writeEnum(Enum<?> value) {
        writeString(value.name());
    }

    public void writeVec(Vec value) {
        writeDouble(value.x);
        writeDouble(value.y);
        writeDouble(value.z);
    }

    public void writeTag(GameTag value) {
        writeString(value.name());
    }

    /** A removed actor comes back as a stale handle with its id, name, faction and last pose. */
    public void writeActor(@Nullable AiActor actor) {
        writeBoolean(actor != null);
        if (actor != null) {
            writeLong(actor.id());
            writeBoolean(actor.removed);
            if (actor.removed) {
                writeRemains(actor);
            }
        }
    }

    private void writeRemains(AiActor removed) {
        writeString(removed.name());
        writeString(removed.faction().name());
        writeBoolean(removed.isMovable());
        Pose pose = removed.lastPose(new Pose());
        writeVec(pose.position);
        writeVec(pose.facing);
    }

    /** The agent must be active. */
    public void writeAgent(Agent<?> agent) {
        if (agent.ended) {
            throw new SnapshotException("the agent of " + agent + " has ended, and cannot be saved");
        }
        writeLong(agent.id());
    }

    /**
     * Writes null, or an object by its {@link Codec}.
     *
     * @param holder where the object is kept, for the error if it has no codec
     */
    public void writeObject(@Nullable Object value, String holder) {
        if (!tryWriteObject(value)) {
            throw noCodec(value, holder);
        }
    }

    /** As {@link #writeObject}, for a holder whose name takes work. Returns false if the object has no codec. */
    boolean tryWriteObject(@Nullable Object value) {
        if (value == null) {
            writeString("");
            return true;
        }
        Codecs.Entry entry = codecs.accepting(value);
        if (entry != null) {
            writeBy(entry, value);
        }
        return entry != null;
    }

    static SnapshotException noCodec(@Nullable Object value, String holder) {
        return new SnapshotException(
                holder + " holds a " + Objects.requireNonNull(value).getClass().getName()
                        + ", which has no codec: register one with AiWorld.Builder.codec or constant");
    }

    private void writeBy(Codecs.Entry entry, Object value) {
        IdentityHashMap<Object, Integer> written = places != null && entry.hasIdentity(value) ? places : null;
        Integer earlier = written == null ? null : written.get(value);
        if (earlier != null) {
            writeString(Codecs.EARLIER);
            writeInt(earlier);
            return;
        }
        int start = sink.position();
        writeString(entry.name());
        entry.codec().write(value, this);
        if (written != null) {
            written.put(value, start);
        }
    }

    /** Starts a part that a reader can skip. Returns what to pass to {@link #endSection}. */
    int beginSection() {
        return sink.beginSection();
    }

    void endSection(int start) {
        sink.endSection(start);
    }
}
