package dev.vigil.agent.internal.stream;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Codec;
import dev.vigil.agent.Faction;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.SavedList;
import dev.vigil.agent.internal.util.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The codecs that a world knows, by name. */
public final class Codecs {
    /** In a snapshot, stands for an object that was written earlier. Its place follows. */
    static final String EARLIER = "$earlier";

    /**
     * @param constant the one object that it writes, or null if it writes all of its type
     * @param ofGame whether the game wrote the codec
     */
    record Entry(String name, Class<?> type, @Nullable Object constant, Codec<Object> codec, boolean ofGame) {
        @SuppressWarnings("ReferenceEquality")
        boolean accepts(Object value) {
            return constant == null ? type.isInstance(value) : value == constant;
        }

        /** Whether it matters that this very object is in two places: it has no {@code hashCode} of its own, so it is no value. */
        boolean hasIdentity(Object value) {
            return ofGame && value.hashCode() == System.identityHashCode(value);
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    public Codecs() {
        // Snapshots hold these names.
        builtIn("$string", String.class, SnapshotWriter::writeString, SnapshotReader::readString);
        builtIn("$bool", Boolean.class, SnapshotWriter::writeBoolean, SnapshotReader::readBoolean);
        builtIn("$int", Integer.class, SnapshotWriter::writeInt, SnapshotReader::readInt);
        builtIn("$long", Long.class, SnapshotWriter::writeLong, SnapshotReader::readLong);
        builtIn("$double", Double.class, SnapshotWriter::writeDouble, SnapshotReader::readDouble);
        builtIn("$float", Float.class, (out, value) -> out.writeDouble(value), in -> (float) in.readDouble());
        builtIn("$point", Vec.class, SnapshotWriter::writeVec, in -> in.readVec(new Vec()));
        builtIn("$tag", GameTag.class, SnapshotWriter::writeTag, SnapshotReader::readTag);
        builtIn(
                "$faction",
                Faction.class,
                (out, side) -> out.writeString(side.name()),
                in -> Faction.of(in.readString()));
        builtIn("$actor", AiActor.class, SnapshotWriter::writeActor, in -> Objects.requireNonNull(in.readActor()));
        builtIn("$list", SavedList.class, (out, list) -> list.save(out), SavedList::load);
    }

    private <T> void builtIn(
            String name, Class<T> type, BiConsumer<SnapshotWriter, T> write, Function<SnapshotReader, T> read) {
        add(name, type, null, codec(write, read), false);
    }

    private static <T> Codec<T> codec(BiConsumer<SnapshotWriter, T> write, Function<SnapshotReader, T> read) {
        return new Codec<T>() {
            @Override
            public void write(T value, SnapshotWriter out) {
                write.accept(out, value);
            }

            @Override
            public T read(SnapshotReader in) {
                return read.apply(in);
            }
        };
    }

    public <T> void addCodec(String name, Class<T> type, Codec<T> codec) {
        add(name, type, null, codec, true);
    }

    @SuppressWarnings("unchecked") // The codec is only given what its entry accepts.
    private void add(String name, Class<?> type, @Nullable Object constant, Codec<?> codec, boolean ofGame) {
        if (named(Require.name("a codec's name", name)) != null || name.equals(EARLIER)) {
            throw new IllegalArgumentException("two codecs or constants are named '" + name + "'");
        }
        entries.add(new Entry(name, type, constant, (Codec<Object>) Require.notNull("codec", codec), ofGame));
    }

    public void addConstant(String name, Object constant) {
        add(name, constant.getClass(), constant, codec((out, value) -> {}, in -> constant), false);
        // Ahead of any codec for its class, so that it comes back as the same object.
        Collections.rotate(entries, 1);
    }

    public Codecs copy() {
        Codecs copy = new Codecs();
        copy.entries.clear();
        copy.entries.addAll(entries);
        return copy;
    }

    @Nullable
    Entry named(String name) {
        for (Entry entry : entries) {
            if (entry.name.equals(name)) {
                return entry;
            }
        }
        return null;
    }

    public @Nullable Entry accepting(Object value) {
        for (Entry entry : entries) {
            if (entry.accepts(value)) {
                return entry;
            }
        }
        return null;
    }
}
