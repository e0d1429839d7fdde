package dev.vigil.utility;

import java.util.Arrays;

/**
 * The most that an action can score, given roughly what its inputs are. One look-up for each consideration, with no
 * curve and no branch, rules out most of the actions that cannot win.
 */
final class Ceilings {
    private static final int STEPS = 32;
    /** The bucket of an input that has not been read. Those below it are the steps from 0 to 1, and then 1 itself. */
    static final int UNKNOWN = STEPS + 1;

    private static final int STRIDE = UNKNOWN + 1;
    /** Far more than the rounding errors that could take a curve above both ends of a step. */
    private static final double MARGIN = 1e-9;

    /** So many terms are looked at. Leaving out the rest only raises the ceiling, and a loop costs more than it saves. */
    private static final int TERMS = 4;

    private final int[] inputs = new int[TERMS];
    /** For each term and bucket, a number that its factor does not exceed. */
    private final double[] table = new double[TERMS * STRIDE];

    Ceilings(Term<?>[] terms) {
        Arrays.fill(table, 1);
        for (int i = 0; i < Math.min(TERMS, terms.length); i++) {
            Term<?> term = terms[i];
            inputs[i] = term.inputIndex;
            for (int bucket = 0; bucket < UNKNOWN; bucket++) {
                double low = (double) bucket / STEPS;
                double high = Math.min(1, (bucket + 1.0) / STEPS);
                if (term.curve instanceof KnownCurve known && known.isMonotone(low, high)) {
                    double most = term.compensated(Math.max(term.curved(low), term.curved(high)));
                    table[i * STRIDE + bucket] = Math.min(1, most + MARGIN);
                }
            }
        }
    }

    /** {@code raw} is from 0 to 1. */
    static int bucketOf(double raw) {
        return (int) (raw * STEPS);
    }

    /** Multiplies in the order that scoring does, so that rounding cannot take the score above the result. */
    double over(double start, int[] buckets) {
        return start * most(0, buckets) * most(1, buckets) * most(2, buckets) * most(3, buckets);
    }

    private double most(int term, int[] buckets) {
        return table[term * STRIDE + buckets[inputs[term]]];
    }
}
