package dev.vigil.agent.internal.board;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board as a snapshot holds it: values by the names of their keys. */
public final class BoardSnapshot {
    /** The value of an enum key is the name of its constant. */
    record Entry(String name, KeyKind kind, boolean shared, Object value, long deadline) {}

    private final List<Entry> entries = new ArrayList<>();

    public static void save(Board board, SnapshotOutput out) {
        for (Column column = board.nextSet(null); column != null; column = board.nextSet(column)) {

            out.writeBoolean(true);
            out.writeString(column.name);
            out.writeEnum(column.kind);
            out.writeBoolean(column.shared);
            saveValue(board, column, out);
            out.writeLong(board.deadline(column));
        }
        out.writeBoolean(false);
    }

    private static void saveValue(Board board, Column column, SnapshotOutput out) {
        if (column.kind.words == 1) {
            out.writeLong(board.word(column));
        } else if (column.kind == KeyKind.POINT) {
            out.writeVec(board.point(column, out.scratch));
        } else if (column.kind == KeyKind.ACTOR) {
            out.writeActor((AiActor) board.reference(column));
        } else {
            Object value = board.reference(column);

            if (!out.tryWriteObject(
                    column.kind == KeyKind.ENUM && value instanceof Enum<?> constant ? constant.name() : value)) {
                throw SnapshotOutput.noCodec(value, "key '" + column.name + "' of " + board.owner());
            }
        }
    }

    /** Format 1 has the name of a codec before every value. */
    private static @Nullable Object readValue(KeyKind kind, SnapshotInput in) {
        if (in.version() == 1) {
            return in.readObject(storedAs(kind));
        }
        return switch (kind) {
            case BOOL -> Boolean.valueOf(in.readLong() != 0);
            case INT -> Integer.valueOf(in.readInt());
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(in.readLong()));
            case POINT -> in.readVec(new Vec());
            case ACTOR -> in.readActor();
            case ENUM, STRING, OBJECT -> in.readObject(storedAs(kind));
        };
    }

    public BoardSnapshot(SnapshotInput in) {
        while (in.readBoolean()) {
            String name = in.readString();
            KeyKind kind = in.readEnum(KeyKind.values());
            boolean shared = in.readBoolean();
            Object value = readValue(kind, in);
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
