package dev.vigil.combat.internal.ability;

import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.internal.spec.AbilitySpec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The options of each fighter's last {@link ScoreSheet}, kept for explanations. They are packed into linked lines, so
 * that a fighter pays for its own options alone: a line for an ability and its weight, then one for its refusal or for each rating.
 */
public final class ScoreArchive {
    /** The end of a list of lines. */
    public static final int NONE = -1;

    /** It grows by at least so many lines for each fighter, so that it need not grow again as more of them first choose. */
    private static final int USUAL_LINES = 3;

    /** An {@link AbilitySpec}, an {@link AbilityRefusal} or a heuristic's name. */
    private @Nullable Object[] subjects = {};

    private double[] factors = {};

    private int[] next = {};
    private int firstFree = NONE;

    /** Returns the first line. {@code fighters} is how many the world has. */
    public int store(ScoreSheet sheet, int fighters) {
        int first = NONE;
        for (int at = sheet.size - 1; at >= 0; at--) {
            ScoreSheet.Option option = sheet.options.get(at);
            for (int i = option.heuristics.size() - 1; i >= 0; i--) {
                first = prepend(first, option.heuristics.get(i), option.ratings[i], fighters);
            }
            if (option.refusal != null) {
                first = prepend(first, option.refusal, 0, fighters);
            }
            first = prepend(first, option.ability, option.weight, fighters);
        }
        return first;
    }

    /** Adds the options that were stored from a line on to a sheet. */
    public ScoreSheet read(int first, ScoreSheet out) {
        ScoreSheet.Option option = null;
        for (int line = first; line != NONE; line = next[line]) {
            if (subjects[line] instanceof AbilitySpec ability) {
                option = out.add(ability, factors[line], null);
            } else if (option != null && subjects[line] instanceof AbilityRefusal refusal) {
                option.refuse(refusal);
            } else if (option != null && subjects[line] instanceof String heuristic) {
                option.rate(heuristic, factors[line]);
            }
        }
        return out;
    }

    public void free(int first) {
        for (int line = first, following; line != NONE; line = following) {
            following = next[line];
            next[line] = firstFree;
            firstFree = line;
        }
    }

    private int prepend(int first, Object subject, double factor, int fighters) {
        if (firstFree == NONE) {
            grow(Math.max(next.length + next.length / 4 + 8, USUAL_LINES * fighters));
        }
        int line = firstFree;
        firstFree = next[line];
        subjects[line] = subject;
        factors[line] = factor;
        next[line] = first;
        return line;
    }

    private void grow(int capacity) {
        int old = next.length;
        subjects = Arrays.copyOf(subjects, capacity);
        factors = Arrays.copyOf(factors, capacity);

        next = Arrays.copyOf(next, capacity);
        for (int line = capacity - 1; line >= old; line--) {
            next[line] = firstFree;
            firstFree = line;
        }
    }
}
