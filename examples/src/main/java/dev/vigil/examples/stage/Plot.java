package dev.vigil.examples.stage;

import java.util.List;

/** The states that an agent goes through when a scene goes as it is meant to. */
public record Plot(List<String> states) {
    public static Plot of(String... states) {
        return new Plot(List.of(states));
    }

    /** For how many of its first states an agent kept to the plot. */
    int progress(List<String> visited) {
        int count = 0;
        while (count < Math.min(states.size(), visited.size())
                && states.get(count).equals(visited.get(count))) {
            count++;
        }
        return count;
    }
}
