package dev.vigil.combat.internal.store;

import dev.vigil.agent.SnapshotWriter;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Writes values that recur in a snapshot: each in full the first time, and by its number after that. */
public final class SharedValueWriter<T> {
    private final SnapshotWriter out;
    private final Consumer<T> inFull;
    /** By equality, since a restore makes one object of equal ones and must not change the bytes. */
    private final Map<T, Integer> numbers = new HashMap<>();
    /** Spares comparing an object that has been seen. */
    private final IdentityHashMap<T, Integer> seen = new IdentityHashMap<>();

    public SharedValueWriter(SnapshotWriter out, Consumer<T> inFull) {
        this.out = out;
        this.inFull = inFull;
    }

    public void write(T value) {
        Integer number = seen.get(value);
        if (number != null) {
            out.writeInt(number);
            return;
        }
        int next = numbers.size();
        number = numbers.computeIfAbsent(value, unused -> next);
        seen.put(value, number);
        out.writeInt(number);
        if (number == next) {
            inFull.accept(value);
        }
    }
}
