package dev.vigil.agent.internal.board;

import dev.vigil.agent.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one world's boards keep the key of a given name. A dense column has the same place in every board's arrays. A sparse
 * one has a cell in the {@link SparseValues} of each board that has set it. See {@link KeyTable} for which is which.
 */
public final class Column {
    public final String name;
    final KeyKind kind;
    /** A bool or an int takes half of its word. */
    final boolean narrow;

    /** Its number among the dense columns; -1 while it is sparse. */
    public int index = -1;
    /** Its place among the dense columns by name. */
    int rank;
    /** The bit of a board's first word which says whether the key is set; 0 while it is sparse. */
    long flag;
    /** The value's place among the words or references of a board, or of a cell. */
    int offset;
    /** The bit of its word at which a narrow value starts. */
    int shift;
    /** The bits of its word that a number or bool takes. */
    long mask;

    /** While it is sparse and may yet become dense, the one cell that it has. */
    SparseValues.@Nullable Cell onlyCell;

    /** Null while the name is known only from a snapshot. */
    @Nullable
    Key key;

    /** That of {@link #key}. */
    @Nullable
    KeySpec spec;

    boolean shared;

    Column(String name, KeyKind kind) {
        this.name = name;
        this.kind = kind;
        this.narrow = kind.isNarrow();
        this.mask = narrow ? 0xFFFF_FFFFL : -1L;
    }

    public boolean isDense() {
        return flag != 0;
    }

    void makeDense(int index, int offset, int shift) {
        this.index = index;
        this.flag = 1L << index;
        this.offset = offset;
        this.shift = shift;
        this.mask <<= shift;
        onlyCell = null;
    }

    /** What the word of a number or bool stands for. */
    double numberOf(long word) {
        return narrow ? (double) word : Double.longBitsToDouble(word);
    }

    /** The one whose name comes first, of those that are not null. */
    static @Nullable Column first(@Nullable Column a, @Nullable Column b) {
        return a == null || (b != null && b.name.compareTo(a.name) < 0) ? b : a;
    }

    /** In a list that is sorted by name, the place of the first column whose name comes after this one's. */
    int placeAfter(List<Column> byName) {
        int low = 0;
        int high = byName.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (byName.get(middle).name.compareTo(name) <= 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
