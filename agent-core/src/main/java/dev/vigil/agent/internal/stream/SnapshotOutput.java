package dev.vigil.agent.internal.stream;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a snapshot, or feeds a hash, through a {@link ValueSink}. */
public final class SnapshotOutput extends SnapshotWriter {
    /** What every actor can be cast to. */
    public interface Remains {
        /** Its last finite pose, with the pawn's own layer. */
        Pose lastPose(Pose out);
    }

    /** Where each object with an identity was written. Null for a hash, which goes by content alone. */
    public @Nullable IdentityHashMap<Object, Integer> places;

    /** For whoever has a point to write. */
    public final Vec scratch = new Vec();

    private final Codecs codecs;

    private final ValueSink sink;

    public SnapshotOutput(Codecs codecs, ValueSink sink) {
        this.codecs = codecs;
        this.sink = sink;
    }

    @Override
    public void writeBoolean(boolean value) {
        sink.putSmall(value ? 1 : 0);
    }

    @Override
    public void writeInt(int value) {
        sink.putSigned(value);
    }

    @Override
    public void writeLong(long value) {
        sink.putSigned(value);
    }

    @Override
    public void writeDouble(double value) {
        // Reversed, so that the zeros at the end of a round number cost nothing.
        sink.put(Long.reverseBytes(Double.doubleToLongBits(value)));
    }

    @Override
    public void writeString(String value) {
        sink.putString(value);
    }

    @Override
    public void writeActor(@Nullable AiActor actor) {
        writeBoolean(actor != null);
        if (actor != null) {
            writeLong(actor.id());
            writeBoolean(actor.isRemoved());
            if (actor.isRemoved()) {
                writeRemains(actor);
            }
        }
    }

    private void writeRemains(AiActor removed) {
        writeString(removed.name());
        writeString(removed.faction().name());
        writeBoolean(removed.isMovable());
        Pose pose = ((Remains) removed).lastPose(new Pose());
        writeVec(pose.position);
        writeVec(pose.facing);
    }

    @Override
    public void writeAgent(Agent<?> agent) {
        if (!agent.isActive()) {
            throw new SnapshotException("the agent of " + agent + " has ended, and cannot be saved");
        }
        writeLong(agent.id());
    }

    @Override
    public void writeObject(@Nullable Object value, String holder) {
        if (!tryWriteObject(value)) {
            throw noCodec(value, holder);
        }
    }

    /** As {@link #writeObject}, for a holder whose name takes work. Returns false if the object has no codec. */
    public boolean tryWriteObject(@Nullable Object value) {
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

    public static SnapshotException noCodec(@Nullable Object value, String holder) {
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
    public int beginSection() {
        return sink.beginSection();
    }

    public void endSection(int start) {
        sink.endSection(start);
    }
}
