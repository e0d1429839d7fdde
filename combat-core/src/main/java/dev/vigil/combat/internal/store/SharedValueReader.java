package dev.vigil.combat.internal.store;

import dev.vigil.agent.SnapshotReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads what a {@link SharedValueWriter} wrote. Format 1 has each value in full wherever it occurs. */
public final class SharedValueReader<T> {
    private final SnapshotReader in;
    private final Supplier<T> inFull;
    private final List<T> values = new ArrayList<>();

    public SharedValueReader(SnapshotReader in, Supplier<T> inFull) {
        this.in = in;
        this.inFull = inFull;
    }

    public T read() {
        if (in.version() == 1) {
            return inFull.get();
        }
        int number = in.readInt();
        in.require(number >= 0 && number <= values.size(), "number of a shared value");
        if (number == values.size()) {
            values.add(inFull.get());
        }
        return values.get(number);
    }
}
