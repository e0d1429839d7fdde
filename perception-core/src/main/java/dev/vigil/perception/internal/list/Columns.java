package dev.vigil.perception.internal.list;

import java.util.Arrays;

/** Grows the columns of tables. */
public final class Columns {
    private Columns() {}

    /** A longer copy, whose new cells hold {@code blank}. */
    public static int[] grown(int[] column, int capacity, int blank) {
        int[] copy = Arrays.copyOf(column, capacity);
        Arrays.fill(copy, column.length, capacity, blank);
        return copy;
    }
}
