package dev.vigil.agent.internal.board;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One board's values in sparse {@link Column}s. A cell outlasts its value, so that only a key's first write allocates. */
public final class SparseValues {
    /** Room for one value, laid out as in a board. */
    static final class Cell {
        final long[] words;
        final @Nullable Object[] references;
        long deadline;

        /** Its board while the key is set, and otherwise null. */
        @Nullable
        Board holder;

        private Cell(KeyKind kind) {
            words = kind.words == 0 ? Board.NO_WORDS : new long[kind.words];
            references = kind.words == 0 ? new Object[1] : Board.NO_REFERENCES;
        }
    }

    private final IdentityHashMap<Column, Cell> cells = new IdentityHashMap<>(2);
    private final List<Column> byName = new ArrayList<>();

    @Nullable
    Cell find(Column column) {
        return cells.get(column);
    }

    Cell add(Column column) {
        Cell cell = new Cell(column.kind);
        cells.put(column, cell);
        byName.add(column.placeAfter(byName), column);
        column.onlyCell = cell;
        return cell;
    }

    boolean has(Column column) {
        Cell cell = cells.get(column);
        return cell != null && cell.holder != null;
    }

    /** As {@link Board#nextSet}. */
    @Nullable
    Column nextSet(@Nullable Column after) {
        for (int i = after == null ? 0 : after.placeAfter(byName); i < byName.size(); i++) {
            if (has(byName.get(i))) {
                return byName.get(i);
            }
        }
        return null;
    }

    /** Called before it is dropped, so that the next board to set one of its keys does not count as a second. */
    void release() {
        for (Column column : byName) {
            if (column.onlyCell == cells.get(column)) {
                column.onlyCell = null;
            }
        }
    }
}
