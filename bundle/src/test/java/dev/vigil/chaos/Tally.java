package dev.vigil.chaos;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** How often each thing has happened, to show that the run did what it claims to. */
final class Tally {
    private final Map<String, Integer> counts = new HashMap<>();

    void add(String what) {
        counts.merge(what, 1, Integer::sum);
    }

    Map<String, Integer> counts() {
        return new TreeMap<>(counts);
    }
}
