package dev.vigil.agent;

import dev.vigil.agent.internal.Hashing;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes part of a snapshot. Read the same values in the same order from the {@link SnapshotReader}. */
public final class SnapshotWriter {
    byte[] bytes = new byte[1024];
    int length;

    /** Where each object with an identity was written. Null for a hash, which goes by content alone. */
    @Nullable
    IdentityHashMap<Object, Integer> places;

    private final Codecs codecs;

    SnapshotWriter(Codecs codecs) {
        this.codecs = codecs;
    }

    public void writeBoolean(boolean value) {
        writeByte(value ? 1 : 0);
    }

    public void writeInt(int value) {
        writeLong(value);
    }

    /** Small numbers, of either sign, take few bytes. */
    public void writeLong(long value) {
        long rest = value << 1 ^ value >> 63;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            writeByte((int) rest | 0x80);
        }
        writeByte((int) rest);
    }

    public void writeDouble(double value) {
        // Reversed, so that the zeros at the end of a round number cost nothing.
        writeLong(Long.reverse(Double.doubleToLongBits(value)));
    }

    public void writeString(String value) {
        writeInt(value.length());
        for (int i = 0; i < value.length(); i++) {
            writeInt(value.charAt(i) - SnapshotReader.CHARACTER_BIAS);
        }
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
                writeString(actor.name());
                writeString(actor.faction().name());
                writeBoolean(actor.isMovable());
                Pose pose = actor.lastPose(new Pose());
                writeVec(pose.position);
                writeVec(pose.facing);
            }
        }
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
        int start = length;
        writeString(entry.name());
        entry.codec().write(value, this);
        if (written != null) {
            written.put(value, start);
        }
    }

    /** Starts a part that a reader can skip. Returns what to pass to {@link #endSection}. */
    int beginSection() {
        for (int i = 0; i < Integer.BYTES; i++) {
            writeByte(0);
        }
        return length;
    }

    void endSection(int start) {
        ByteBuffer.wrap(bytes).putInt(start - Integer.BYTES, length - start);
    }

    long digest() {
        return Hashing.of(bytes, length);
    }

    private void writeByte(int value) {
        if (length == bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * length);
        }
        bytes[length++] = (byte) value;
    }
}
