package dev.vigil.utility;

import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every score of one decision, with nothing skipped. Immutable. */
public final class ScoreBreakdown {
    private static final int TARGETS_IN_TEXT = 3;

    private final List<ActionScore> scores;
    private final @Nullable ActionScore chosen;

    /** The share of the best score that a choice needs to take part in the draw; 1 for no draw. */
    private final double band;

    ScoreBreakdown(List<ActionScore> scores, @Nullable ActionScore chosen, double band) {
        this.band = band;
        this.scores = Collections.unmodifiableList(scores);
        this.chosen = chosen;
    }

    /** One entry for each action and target, in the order listed. An action that has no target has one entry too. */
    public List<ActionScore> scores() {
        return scores;
    }

    /** The entry that the picker takes; null for no action. */
    public @Nullable ActionScore chosen() {
        return chosen;
    }

    /**
     * A line for each entry: first the chosen one, marked with {@code >}, then the rest by score. Beyond an action's
     * three best targets, only the running one gets a line.
     */
    public List<String> lines() {
        List<ActionScore> sorted = new ArrayList<>(scores);
        sorted.sort(Comparator.<ActionScore, Boolean>comparing(entry -> entry != chosen)
                .thenComparingDouble(entry -> -entry.score()));
        List<String> lines = new ArrayList<>();
        Map<String, Integer> seen = new LinkedHashMap<>();
        for (ActionScore entry : sorted) {
            if (seen.merge(entry.name(), 1, Integer::sum) <= TARGETS_IN_TEXT || entry.isRunning()) {
                lines.add((entry == chosen ? "> " : "- ") + entry);
            }
        }
        if (lines.size() < sorted.size()) {
            lines.add("- and " + (sorted.size() - lines.size()) + " more for lesser targets");
        }
        if (band < 1 && chosen != null) {
            lines.add("anything within " + Text.number(100 * (1 - band)) + "% of the best may be drawn, or stay");
        }
        return lines;
    }

    @Override
    public String toString() {
        return String.join("\n", lines());
    }
}
