package dev.vigil.perception.internal.list;

import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** Some small numbers, each once, in the order in which they were first added. */
public final class IntSet {
    private final IntList members = new IntList();
    private boolean[] contained = {};

    public IntSet() {}

    public void add(int number) {
        if (number >= contained.length) {
            contained = Arrays.copyOf(contained, Capacity.forRows(number + 1));
        }
        if (!contained[number]) {
            contained[number] = true;
            members.add(number);
        }
    }

    public int size() {
        return members.size;
    }

    public boolean contains(int number) {
        return number >= 0 && number < contained.length && contained[number];
    }

    public int get(int index) {
        return members.items[index];
    }

    public void sort(IntList.Order order) {
        members.sort(order);
    }

    public void removeIf(IntPredicate test) {
        int kept = 0;
        for (int i = 0; i < members.size; i++) {
            int number = members.items[i];
            contained[number] = !test.test(number);
            members.items[kept] = number;
            kept += contained[number] ? 1 : 0;
        }
        members.size = kept;
    }

    public void clear() {
        while (members.size > 0) {
            contained[members.removeLast()] = false;
        }
    }
}
