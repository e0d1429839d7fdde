package dev.vigil.agent.internal.board;

import dev.vigil.agent.Key;
import dev.vigil.agent.internal.stream.RestoreNotes;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Log;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each key that a world meets a {@link Column}. Keys hold no number of their own, since worlds share them.
 *
 * <p>Every board has room for every dense column. So a column starts sparse, and becomes dense only when a behavior declares
 * its key or a second board sets it, and only while there are fewer than {@link #MAX_DENSE}.
 */
public final class KeyTable {
    /** Their flags fill one word. */
    public static final int MAX_DENSE = Long.SIZE;

    /** Sorted by name, so that nothing depends on the order in which keys were first used. */
    public final List<Column> dense = new ArrayList<>();

    /** What the dense columns take of each board. */
    int words;

    int references;

    /** Hears of values that turn out not to fit, when their keys are first met. */
    public @Nullable RestoreNotes lastRestore;

    final Clock clock;
    public final ActorRefs actorRefs;
    private final KeyAccess access;
    private final Supplier<List<Board>> boards;
    /** Kept sparse, since every collision costs each read of that key a mispredicted branch. */
    private @Nullable Column[] table = new Column[256];

    private int columns;
    private int halfEmptyWord = -1;

    /** {@code boards} lists those of all agents and squads. */
    public KeyTable(KeyAccess access, Clock clock, ActorRefs actorRefs, Supplier<List<Board>> boards) {
        this.access = access;
        this.clock = clock;
        this.actorRefs = actorRefs;
        this.boards = boards;
    }

    KeySpec specOf(Key key) {
        return access.specOf(key);
    }

    public Column of(Key key) {
        Column column = table[access.hashOf(key) & (table.length - 1)];
        return column != null && column.key == key ? column : search(key);
    }

    private Column search(Key key) {
        Column column = table[slotOf(key.name(), access.hashOf(key))];
        return column != null && column.key == key ? column : admit(key, column);
    }

    @Nullable
    Column find(String name) {
        return table[slotOf(name.intern(), KeySpec.hashOf(name))];
    }

    /** The key's column, or null if the world has not met its name. */
    public @Nullable Column findKnown(Key key) {
        return table[slotOf(key.name(), access.hashOf(key))];
    }

    private Column admit(Key given, @Nullable Column existing) {
        KeySpec key = specOf(given);
        KeySpec known = existing == null ? null : existing.spec;
        if (existing != null && known != null) {
            if (!known.holdsSameAs(key) || known.shared() != key.shared()) {
                throw new IllegalArgumentException("two keys are named '" + key.name() + "', one "
                        + known.describeType() + " and one " + key.describeType() + ": rename one of them");
            }
            return existing;
        }
        boolean wasShared = existing != null && existing.shared;
        Column column = open(key.name(), key.kind());
        column.key = given;
        column.spec = key;
        column.shared = key.shared();
        // Any other saved value fits as it is, so no board needs a visit.
        boolean hasClass = key.kind() == KeyKind.ENUM || key.kind() == KeyKind.OBJECT;
        if (existing != null && (existing != column || wasShared != key.shared() || hasClass)) {
            migrate(existing, wasShared);
        }
        return column;
    }

    /** Fits the values that a snapshot brought to the key that has now claimed their name. */
    private void migrate(Column saved, boolean wasShared) {
        RestoreNotes report = Objects.requireNonNull(lastRestore);
        int before = report.notes.size();
        KeyMigration migration = new KeyMigration(this, report);
        boards.get().forEach(board -> {
            Object value = board.boxed(saved);
            if (value != null) {
                long deadline = board.deadline(saved);
                board.erase(saved);
                migration.put(board, new BoardSnapshot.Entry(saved.name, saved.kind, wasShared, value, deadline));
            }
        });
        migration.finish();
        int lost = report.notes.size() - before;
        if (lost > 0) {
            Log.warn(report.notes.get(before)
                    + (lost == 1 ? "" : " (and " + (lost - 1) + " more: see the RestoreReport)"));
        }
    }

    /** The column for a name and kind. It replaces a column of another kind that no key has claimed. */
    Column open(String name, KeyKind kind) {
        Column existing = find(name);
        if (existing != null && existing.kind == kind) {
            return existing;
        }
        Column column = new Column(name.intern(), kind);
        if (16 * ++columns > table.length) {
            @Nullable Column[] old = table;
            table = new Column[2 * old.length];
            for (Column other : old) {
                if (other != null) {
                    place(other);
                }
            }
        }
        place(column);
        return column;
    }

    /** Makes a column dense, if there is room. A value that a board has for it moves along. */
    public void promote(Column column) {
        if (column.isDense() || dense.size() == MAX_DENSE) {
            return;
        }
        Board holder = column.onlyCell == null ? null : column.onlyCell.holder;
        Object value = holder == null ? null : holder.boxed(column);
        if (holder == null || value == null) {
            layOut(column);
        } else {
            long deadline = holder.deadline(column);
            holder.erase(column);
            layOut(column);
            holder.put(column, value, deadline);
        }
    }

    private void layOut(Column column) {
        words = Math.max(words, 1); // The flags.
        boolean shares = column.narrow && halfEmptyWord >= 0;
        int offset = shares ? halfEmptyWord : column.kind.words > 0 ? words : references++;
        column.makeDense(dense.size(), offset, shares ? Integer.SIZE : 0);
        words += shares ? 0 : column.kind.words;
        if (column.narrow) {
            halfEmptyWord = shares ? -1 : offset;
        }
        dense.add(column.placeAfter(dense), column);
        for (int i = 0; i < dense.size(); i++) {
            dense.get(i).rank = i;
        }
    }

    private void place(Column column) {
        table[slotOf(column.name, KeySpec.hashOf(column.name))] = column;
    }

    @SuppressWarnings("ReferenceEquality") // Names are interned.
    private int slotOf(String name, int hash) {
        int mask = table.length - 1;
        int slot = hash & mask;
        for (Column column = table[slot]; column != null && column.name != name; column = table[slot]) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
