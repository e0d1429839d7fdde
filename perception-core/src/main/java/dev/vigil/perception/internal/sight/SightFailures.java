package dev.vigil.perception.internal.sight;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the game's code threw for each observer in this update. It is reported once that observer's pairs are in order. */
final class SightFailures {
    private final Map<Integer, Throwable> byRow = new HashMap<>();

    void note(int row, Throwable thrown) {
        byRow.put(row, thrown);
    }

    @Nullable
    Throwable take(int row) {
        return byRow.isEmpty() ? null : byRow.remove(row);
    }
}
