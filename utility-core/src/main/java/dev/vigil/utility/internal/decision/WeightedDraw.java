package dev.vigil.utility.internal.decision;

import dev.vigil.utility.internal.model.ActionOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The choices that may take part in a draw. Parallel arrays, so that a decision allocates nothing. */
final class WeightedDraw<P> {
    private final List<ActionOption<P>> options = new ArrayList<>();
    private final List<@Nullable Object> targets = new ArrayList<>();
    private double[] scores = new double[4];

    void clear() {
        options.clear();
        targets.clear();
    }

    void add(ActionOption<P> option, @Nullable Object target, double score) {
        if (options.size() == scores.length) {
            scores = Arrays.copyOf(scores, 2 * scores.length);
        }
        scores[options.size()] = score;
        options.add(option);
        targets.add(target);
    }

    /** Draws among the entries that score above {@code bar}, of which there must be one. {@code roll} is from 0 to 1. */
    int draw(double bar, double roll) {
        double total = 0;
        for (int i = 0; i < options.size(); i++) {
            total += scores[i] > bar ? scores[i] : 0;
        }
        double left = roll * total;
        int drawn = 0;
        for (int i = 0; i < options.size() && left >= 0; i++) {
            if (scores[i] > bar) {
                drawn = i;
                left -= scores[i];
            }
        }
        return drawn;
    }

    ActionOption<P> option(int entry) {
        return options.get(entry);
    }

    @Nullable
    Object target(int entry) {
        return targets.get(entry);
    }
}
