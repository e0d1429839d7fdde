package dev.vigil.examples.stage;

import java.util.List;

/**
 * The states that an agent goes through when a scene goes as it is meant to.
 *
 * @param maxSteps the most lines that one actor takes in a tidy telling
 */
public record Plot(List<String> states, int maxSteps) {
    public static Plot of(String... states) {
        return new Plot(List.of(states), 2 * states.length - 1);
    }

    /** The same plot with room for so many lines. */
    public Plot toldIn(int steps) {
        return new Plot(states, steps);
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
