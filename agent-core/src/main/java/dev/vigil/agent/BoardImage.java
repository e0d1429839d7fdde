package dev.vigil.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A board as a snapshot holds it: values by the names of their keys. */
final class BoardImage {
    /** The value of an enum key is the name of its constant. */
    record Entry(String name, Key.Kind kind, boolean shared, Object value, long deadline) {}

    private final List<Entry> entries = new ArrayList<>();

    static void save(Board board, SnapshotWriter out) {
        for (Column column = board.nextSet(null); column != null; column = board.nextSet(column)) {
            Object value = Objects.requireNonNull(board.boxed(column));
            out.writeBoolean(true);
            out.writeString(column.name);
            out.writeEnum(column.kind);
            out.writeBoolean(column.shared);
            boolean byName = column.kind == Key.Kind.ENUM && value instanceof Enum<?>;
            if (!out.tryWriteObject(byName ? ((Enum<?>) value).name() : value)) {
                throw SnapshotWriter.noCodec(value, "key '" + column.name + "' of " + board.owner());
            }
            out.writeLong(board.deadline(column));
        }
        out.writeBoolean(false);
    }

    BoardImage(SnapshotReader in) {
        while (in.readBoolean()) {
            String name = in.readString();
            Key.Kind kind = in.readEnum(Key.Kind.values());
            boolean shared = in.readBoolean();
            Object value = in.readObject(storedAs(kind));
            if (value == null || (kind == Key.Kind.ACTOR && ((AiActor) value).removed)) {
                throw in.damaged("value of a key");
            }
            entries.add(new Entry(name, kind, shared, value, in.readLong()));
        }
    }

    private static Class<?> storedAs(Key.Kind kind) {
        return switch (kind) {
            case BOOL -> Boolean.class;
            case INT -> Integer.class;
            case DOUBLE -> Double.class;
            case POINT -> Vec.class;
            case ENUM, STRING -> String.class;
            case ACTOR -> AiActor.class;
            case OBJECT -> Object.class;
        };
    }

    /** Fills a wiped board. */
    void apply(Board board, KeyMigration keys) {
        entries.forEach(entry -> keys.put(board, entry));
    }
}
