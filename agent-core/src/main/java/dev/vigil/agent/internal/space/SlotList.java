package dev.vigil.agent.internal.space;

import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;

/** Some {@link PoseTable} slots, such as a search finds. Keep one and reuse it. */
public final class SlotList {
    private int[] slots = new int[Capacity.forRows(0)];
    private int size;

    public SlotList() {}

    public int size() {
        return size;
    }

    public int get(int index) {
        return slots[index];
    }

    public void add(int slot) {
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, Capacity.forRows(size + 1));
        }
        slots[size++] = slot;
    }

    public int removeLast() {
        return slots[--size];
    }

    /** The array itself, to be filled past the end before a call of {@link #truncate}. */
    int[] withRoomFor(int more) {
        if (size + more > slots.length) {
            slots = Arrays.copyOf(slots, 2 * (size + more));
        }
        return slots;
    }

    /** Keeps only the first so many. */
    public void truncate(int length) {
        size = length;
    }

    public void set(int index, int slot) {
        slots[index] = slot;
    }

    public void clear() {
        size = 0;
    }

    /** Puts the oldest actor first, which is the same order after a restore. */
    public void sortByCreation(PoseTable poses) {
        // Shell sort: it allocates nothing, and is an insertion sort for the usual handful.
        int gap = 1;
        while (gap < size / 9) {
            gap = 3 * gap + 1;
        }
        for (; gap > 0; gap /= 3) {
            for (int i = gap; i < size; i++) {
                int slot = slots[i];
                long order = poses.order(slot);
                int at = i;
                for (; at >= gap && poses.order(slots[at - gap]) > order; at -= gap) {
                    slots[at] = slots[at - gap];
                }
                slots[at] = slot;
            }
        }
    }
}
