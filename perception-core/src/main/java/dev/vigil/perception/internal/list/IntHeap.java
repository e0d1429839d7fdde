package dev.vigil.perception.internal.list;

/** Gives the first few of many ints in some order, without sorting the rest. Add all, arrange, then take. */
public final class IntHeap {
    private final IntList list = new IntList();

    public IntHeap() {}

    public void clear() {
        list.size = 0;
    }

    public boolean isEmpty() {
        return list.size == 0;
    }

    public void add(int item) {
        list.add(item);
    }

    public void arrange(IntList.Order order) {
        for (int at = list.size / 2 - 1; at >= 0; at--) {
            sink(at, list.items[at], order);
        }
    }

    public int take(IntList.Order order) {
        int first = list.items[0];
        sink(0, list.items[--list.size], order);
        return first;
    }

    private void sink(int from, int item, IntList.Order order) {
        int[] items = list.items;
        int at = from;
        for (int child = 2 * at + 1; child < list.size; child = 2 * at + 1) {
            if (child + 1 < list.size && order.precedes(items[child + 1], items[child])) {
                child++;
            }
            if (!order.precedes(items[child], item)) {
                break;
            }
            items[at] = items[child];
            at = child;
        }
        items[at] = item;
    }
}
