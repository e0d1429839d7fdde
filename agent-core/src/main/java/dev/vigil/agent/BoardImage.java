package dev.vigil.agent;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board as a snapshot holds it: values by the names of their keys. */
final class BoardImage {
    private record Entry(String name, Key.Kind kind, boolean shared, Object value, long deadline) {}

    private final List<Entry> entries = new ArrayList<>();

    static void save(Board board, String owner, SnapshotWriter out) {
        for (Column column : board.world.keys.byName) {
            Object value = board.boxed(column);
            if (value != null) {
                out.writeBoolean(true);
                out.writeString(column.name);
                out.writeEnum(column.kind);
                out.writeBoolean(column.shared);
                boolean byName = column.kind == Key.Kind.ENUM && value instanceof Enum<?>;
                out.writeObject(byName ? ((Enum<?>) value).name() : value, "key '" + column.name + "' of " + owner);
                out.writeLong(board.deadline(column));
            }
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

    /** A stored enum's name or object as a value for a key, or null if it no longer fits. */
    static @Nullable Object fit(@Nullable Object stored, Key key) {
        if (key.kind == Key.Kind.ENUM) {
            for (Object constant : key.type.getEnumConstants()) {
                if (((Enum<?>) constant).name().equals(stored)) {
                    return constant;
                }
            }
            return null;
        }
        return key.kind != Key.Kind.OBJECT || key.type.isInstance(stored) ? stored : null;
    }

    /** Fills a wiped board. */
    void apply(Board board, String owner, RestoreReport report) {
        KeyTable keys = board.world.keys;
        for (Entry entry : entries) {
            Column known = keys.find(entry.name);
            Key key = known == null ? null : known.key;
            Object value = key == null ? entry.value : key.kind == entry.kind ? fit(entry.value, key) : null;
            if (value == null || (key != null && board.agent == null && !key.shared)) {
                report.note(owner, "key '" + entry.name + "' has changed since the save, so its value was dropped");
                continue;
            }
            Column column = keys.open(entry.name, entry.kind);
            column.shared = key == null ? entry.shared : key.shared;
            switch (entry.kind) {
                case BOOL -> board.writeWord(column, (Boolean) value ? 1 : 0);
                case INT -> board.writeWord(column, (Integer) value);
                case DOUBLE -> board.writeWord(column, Board.bits((Double) value));
                case POINT -> board.writePoint(column, (Vec) value);
                default -> board.writeReference(column, value);
            }
            if (entry.deadline != 0) {
                board.expireAt(column, entry.deadline);
            }
        }
    }
}
