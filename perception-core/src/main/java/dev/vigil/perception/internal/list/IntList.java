package dev.vigil.perception.internal.list;

import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;

/** A growing list of ints, open so that a hot loop can fill it without a call. */
public final class IntList {
    public interface Order {
        boolean precedes(int a, int b);
    }

    public int[] items = new int[Capacity.forRows(0)];
    public int size;

    public IntList() {}

    public void add(int item) {
        reserve(size + 1)[size++] = item;
    }

    public boolean contains(int item) {
        for (int i = 0; i < size; i++) {
            if (items[i] == item) {
                return true;
            }
        }
        return false;
    }

    public int removeLast() {
        return items[--size];
    }

    public void clear() {
        size = 0;
    }

    /** Returns the items, with room for at least so many. */
    public int[] reserve(int capacity) {
        if (items.length < capacity) {
            items = Arrays.copyOf(items, Capacity.forRows(capacity));
        }
        return items;
    }

    /** A shell sort: the library's sorts allocate, and most lists hold one or two items. */
    public void sort(Order order) {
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
