package dev.vigil.examples.stage;

import dev.vigil.agent.TraceRecord;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a long fight briefly: the first moment of each kind, in the words of the trace, and how often that kind came. */
public final class Highlights {
    private final Map<String, List<TraceRecord>> firsts = new LinkedHashMap<>();
    private final Map<String, Integer> counts = new HashMap<>();

    /** Counts a moment. Its records are in order of time, and any that is null is left out. */
    public void note(String kind, @Nullable TraceRecord... records) {
        counts.merge(kind, 1, Integer::sum);
        firsts.computeIfAbsent(
                kind, unused -> Stream.of(records).filter(Objects::nonNull).toList());
    }

    public List<String> lines() {
        if (firsts.isEmpty()) {
            return List.of("Nobody came to blows.");
        }
        List<String> lines = new ArrayList<>();
        firsts.forEach((kind, records) -> {
            int count = counts.getOrDefault(kind, 0);
            lines.add(kind + (count > 1 ? " (the first of " + count + ")" : ""));
            records.forEach(record -> lines.add(String.format(
                    Locale.ROOT,
                    "%8.2f s  %s %s: %s",
                    record.time(),
                    record.actor().name(),
                    record.describe(),
                    record.cause())));
        });
        return lines;
    }
}
