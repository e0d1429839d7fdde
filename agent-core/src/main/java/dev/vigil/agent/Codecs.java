package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.SavedList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The codecs that a world knows, by name. */
final class Codecs {
    /** In a snapshot, stands for an object that was written earlier. Its place follows. */
    static final String EARLIER = "$earlier";

    /** @param ofGame whether the game wrote the codec */
    record Entry(String name, Predicate<Object> accepts, Codec<Object> codec, boolean ofGame) {
        /** Whether it matters that this very object is in two places: it has no {@code hashCode} of its own, so it is no value. */
        boolean hasIdentity(Object value) {
            return ofGame && value.hashCode() == System.identityHashCode(value);
        }
    }

    private final List<Entry> entries = new ArrayList<>();

    Codecs() {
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
        add(name, type::isInstance, codec(write, read), false);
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

    @SuppressWarnings("unchecked") // The codec is only given what the test accepts.
    void add(String name, Predicate<Object> accepts, Codec<?> codec, boolean ofGame) {
        if (named(Require.name("a codec's name", name)) != null || name.equals(EARLIER)) {
            throw new IllegalArgumentException("two codecs or constants are named '" + name + "'");
        }
        entries.add(new Entry(name, accepts, (Codec<Object>) Require.notNull("codec", codec), ofGame));
    }

    void addConstant(String name, Object constant) {
        add(name, value -> value == constant, codec((out, value) -> {}, in -> constant), false);
        // Ahead of any codec for its class, so that it comes back as the same object.
        Collections.rotate(entries, 1);
    }

    Codecs copy() {
        Codecs copy = new Codecs();
        copy.entries.clear();
        copy.entries.addAll(entries);
        return copy;
    }

    @Nullable
    Entry named(String name) {
        return first(entry -> entry.name.equals(name));
    }

    @Nullable
    Entry accepting(Object value) {
        return first(entry -> entry.accepts.test(value));
    }

    private @Nullable Entry first(Predicate<Entry> test) {
        for (Entry entry : entries) {
            if (test.test(entry)) {
                return entry;
            }
        }
        return null;
    }
}
