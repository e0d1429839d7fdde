package dev.vigil.perception;

import java.util.Arrays;

/** A growing list of ints, open so that a hot loop can fill it without a call. */
final class IntList {
    int[] items = new int[16];
    int size;

    void add(int item) {
        reserve(size + 1)[size++] = item;
    }

    int[] reserve(int capacity) {
        if (items.length < capacity) {
            items = Arrays.copyOf(items, 2 * capacity);
        }
        return items;
    }

    interface Order {
        boolean precedes(int a, int b);
    }

    /** A shell sort: the library's sorts allocate, and most lists hold one or two items. */
    void sort(Order order) {
        for (int gap = size / 3 + 1; size > 1; gap = gap / 3 + 1) {
            for (int i = gap; i < size; i++) {
                int item = items[i];
                int at = i;
                for (; at >= gap && order.precedes(item, items[at - gap]); at -= gap) {
                    items[at] = items[at - gap];
                }
                items[at] = item;
            }
            if (gap == 1) {
                return;
            }
        }
    }
}
