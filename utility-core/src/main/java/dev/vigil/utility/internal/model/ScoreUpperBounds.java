package dev.vigil.utility.internal.model;

import java.util.Arrays;

/**
 * The most that an action can score, given the buckets of the inputs read so far. One look-up for each consideration,
 * with no curve and no branch, rules out most of the actions that cannot win.
 */
public final class ScoreUpperBounds {
    /** So many terms are looked at. Leaving out the rest only raises the bound, and a loop costs more than it saves. */
    private static final int TERMS = 4;

    private final int[] inputs = new int[TERMS];

    /** For each term and bucket, a number that its factor does not exceed. */
    private final double[] table = new double[TERMS * InputBuckets.COUNT];

    ScoreUpperBounds(ScoreTerm<?>[] terms) {
        Arrays.fill(table, 1);
        for (int i = 0; i < Math.min(TERMS, terms.length); i++) {
            inputs[i] = terms[i].inputIndex;
            for (int bucket = 0; bucket < InputBuckets.COUNT; bucket++) {
                table[i * InputBuckets.COUNT + bucket] = terms[i].most(bucket);
            }
        }
    }

    /** Multiplies in the order that scoring does, so that rounding cannot take the score above the result. */
    public double over(double start, int[] buckets) {
        return start * most(0, buckets) * most(1, buckets) * most(2, buckets) * most(3, buckets);
    }

    private double most(int term, int[] buckets) {
        return table[term * InputBuckets.COUNT + buckets[inputs[term]]];
    }
}
