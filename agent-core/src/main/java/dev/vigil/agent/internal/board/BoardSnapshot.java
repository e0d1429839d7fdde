package dev.vigil.agent.internal.board;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A board as a snapshot holds it: values by the names of their keys. */
public final class BoardSnapshot {
    /** The value of an enum key is the name of its constant. */
    record Entry(String name, KeyKind kind, boolean shared, Object value, long deadline) {}

    private final List<Entry> entries = new ArrayList<>();

    public static void save(Board board, SnapshotOutput out) {
        for (Column column = board.nextSet(null); column != null; column = board.nextSet(column)) {
            Object value = Objects.requireNonNull(board.boxed(column));
            out.writeBoolean(true);
            out.writeString(column.name);
            out.writeEnum(column.kind);
            out.writeBoolean(column.shared);
            boolean byName = column.kind == KeyKind.ENUM && value instanceof Enum<?>;
            if (!out.tryWriteObject(byName ? ((Enum<?>) value).name() : value)) {
                throw SnapshotOutput.noCodec(value, "key '" + column.name + "' of " + board.owner());
            }
            out.writeLong(board.deadline(column));
        }
        out.writeBoolean(false);
    }

    public BoardSnapshot(SnapshotInput in) {
        while (in.readBoolean()) {
            String name = in.readString();
            KeyKind kind = in.readEnum(KeyKind.values());
            boolean shared = in.readBoolean();
            Object value = in.readObject(storedAs(kind));
            if (value == null || (kind == KeyKind.ACTOR && ((AiActor) value).isRemoved())) {
                throw in.damaged("value of a key");
            }
            entries.add(new Entry(name, kind, shared, value, in.readLong()));
        }
    }

    private static Class<?> storedAs(KeyKind kind) {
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
    public void apply(Board board, KeyMigration keys) {
        entries.forEach(entry -> keys.put(board, entry));
    }
}
