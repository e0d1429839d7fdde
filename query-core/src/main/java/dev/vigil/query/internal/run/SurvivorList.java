package dev.vigil.query.internal.run;

import dev.vigil.query.internal.plan.ItemFates;

/**
 * The indexes of the items that nothing has dropped, in order, so that a step visits no other. Each step sifts it in
 * place, and can stop anywhere.
 */
final class SurvivorList {
    private int[] items = {};
    private int size;

    // Of the present pass: how many it has seen, and how many of those it has kept.
    private int seen;
    private int kept;

    /** Takes the living items of a table, in a pass that has seen those before {@code cursor}. */
    void fill(ItemTable table, int cursor) {
        if (items.length < table.size()) {
            items = new int[table.capacity()];
        }
        clear();
        for (int item = 0; item < table.size(); item++) {
            if (table.fate(item) == ItemFates.ALIVE) {
                items[size++] = item;
            }
        }
        while (hasNext() && peek() < cursor) {
            keep();
        }
    }

    void clear() {
        size = 0;
        seen = 0;
        kept = 0;
    }

    int count() {
        return kept + size - seen;
    }

    boolean hasNext() {
        return seen < size;
    }

    /** The item that the pass has come to. Follow it with {@link #keep} or {@link #drop}. */
    int peek() {
        return items[seen];
    }

    void keep() {
        items[kept++] = items[seen++];
    }

    void drop() {
        seen++;
    }

    /** Starts another pass. The last must have seen every item, or dropped none. */
    void rewind() {
        size = count();
        seen = 0;
        kept = 0;
    }

    /** The array itself. Between passes the survivors are its first {@link #count} entries. */
    int[] array() {
        return items;
    }
}
