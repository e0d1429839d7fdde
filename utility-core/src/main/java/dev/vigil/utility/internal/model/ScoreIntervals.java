package dev.vigil.utility.internal.model;

import dev.vigil.utility.internal.curve.PortableMath;
import java.util.Arrays;

/**
 * Narrows a decision down before anything is scored. The buckets of the gauges put each action's score in an interval,
 * and an action whose interval lies below another's cannot win. Most often only one is left.
 *
 * <p>A bound is kept as a <em>loss</em>: the negative logarithm of a factor, in fixed point. Factors multiply, so
 * losses add, and four actions' losses are packed into a {@code long}, so that one addition serves them all.
 */
public final class ScoreIntervals {
    private static final int LANES = 4;
    private static final int LANE_BITS = 16;
    private static final int MAX_LOSS = 0x7FFF;
    private static final long EACH_LANE = 0x0001_0001_0001_0001L;
    private static final long TOP_BITS = EACH_LANE << (LANE_BITS - 1);

    /** Multiplying by it gathers the lanes' top bits in the top four bits of the word. */
    private static final long GATHER = 0x0000_2000_4000_8001L;

    /** The actions that share a row: two words of their losses at best, and then two of those at worst. */
    private static final int BLOCK = 2 * LANES;

    private static final int ROW = 4;
    private static final int WORST = 2;

    /** The length of the scratch array that {@link #contenders} needs. */
    public static final int SCRATCH = Long.SIZE / LANES;

    /** The loss of a factor of 1 / e. */
    private static final double LOSS_UNIT = 512;

    /** A score with a smaller weight could underflow to 0, which no bound would show. */
    private static final double LEAST_WEIGHT = 1e-100;

    /** None if no action has a lower bound, or there are more actions than a result has bits. */
    private final Block[] blocks;

    /** No one loss is kept above this, so that sums fit their lanes. A worst case that reaches it counts as a veto. */
    private final int cap;

    /** The greatest weight, with the bonus. Losses count from it. */
    private final double top;

    /** For actions that compete with each other. {@code bonus} multiplies the score of the running one. */
    ScoreIntervals(ActionOption<?>[] options, double bonus) {
        int mostTerms = Arrays.stream(options)
                .mapToInt(option -> option.terms.length)
                .max()
                .orElse(0);
        cap = MAX_LOSS / (mostTerms + 1);
        top = bonus
                * Arrays.stream(options)
                        .mapToDouble(option -> option.weight)
                        .max()
                        .orElse(0);
        boolean useful = options.length <= Long.SIZE && Arrays.stream(options).anyMatch(ScoreIntervals::hasLowerBound);
        blocks = new Block[useful ? (options.length + BLOCK - 1) / BLOCK : 0];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] =
                    new Block(Arrays.copyOfRange(options, i * BLOCK, Math.min(options.length, (i + 1) * BLOCK)), bonus);
        }
    }

    /** An action with targets may have none, and only gauges are read before scoring. */
    private static boolean hasLowerBound(ActionOption<?> option) {
        return option.targeting == null
                && option.weight >= LEAST_WEIGHT
                && Arrays.stream(option.terms).allMatch(term -> term.input instanceof GaugeInput<?>);
    }

    /**
     * A bit for the place of each action that could have the best score. One of them is sure to score above 0, and
     * above every action that is left out. The result is 0 if no action is sure to score above 0.
     *
     * @param running the place of the running action, or -1
     */
    public long contenders(int[] buckets, int running, long[] bestCases) {
        int bar = cap;
        for (int i = 0; i < blocks.length; i++) {
            bar = Math.min(bar, blocks[i].sum(buckets, running - i * BLOCK, bestCases, 2 * i));
        }
        if (bar == cap) {
            return 0;
        }
        long contenders = 0;
        for (int i = 0; i < blocks.length; i++) {
            contenders |= (atMost(bestCases[2 * i], bar) | (atMost(bestCases[2 * i + 1], bar) << LANES)) << (i * BLOCK);
        }
        return contenders;
    }

    /** A bit for each lane that holds at most {@code bar}: subtracting it then leaves the lane's top bit set. */
    private static long atMost(long lanes, int bar) {
        return (((((bar * EACH_LANE) | TOP_BITS) - lanes) & TOP_BITS) * GATHER) >>> (Long.SIZE - LANES);
    }

    private static int least(long lanes) {
        return Math.min(
                Math.min((char) lanes, (char) (lanes >>> LANE_BITS)),
                Math.min((char) (lanes >>> (2 * LANE_BITS)), (char) (lanes >>> (3 * LANE_BITS))));
    }

    /** The tables of up to eight actions. */
    private final class Block {
        /** The gauges that any of them reads. */
        private final int[] inputs;

        /** A row for each of those and each bucket. */
        private final long[] losses;

        /** The losses of the weights: a row for each action that may be running, and a last one for none. */
        private final long[] starts = new long[(BLOCK + 1) * ROW];

        Block(ActionOption<?>[] options, double bonus) {
            inputs = Arrays.stream(options)
                    .flatMap(option -> Arrays.stream(option.terms))
                    .filter(term -> term.input instanceof GaugeInput<?>)
                    .mapToInt(term -> term.inputIndex)
                    .distinct()
                    .sorted()
                    .toArray();
            losses = new long[row(inputs.length, 0)];
            for (int place = 0; place < BLOCK; place++) {
                for (int running = 0; running <= BLOCK; running++) {
                    double share =
                            place < options.length ? options[place].weight * (running == place ? bonus : 1) / top : 0;
                    add(starts, running * ROW, place, share, share > 0 && hasLowerBound(options[place]) ? share : 0);
                }
            }
            for (int place = 0; place < options.length; place++) {
                for (ScoreTerm<?> term : options[place].terms) {
                    int input = Arrays.binarySearch(inputs, term.inputIndex);
                    for (int bucket = 0; input >= 0 && bucket < InputBuckets.COUNT; bucket++) {
                        add(losses, row(input, bucket), place, term.most(bucket), term.least(bucket));
                    }
                }
            }
        }

        private static int row(int input, int bucket) {
            return (input * InputBuckets.COUNT + bucket) * ROW;
        }

        private void add(long[] table, int row, int place, double most, double least) {
            int shift = place % LANES * LANE_BITS;
            table[row + place / LANES] += (long) Math.floor(loss(most)) << shift;
            table[row + WORST + place / LANES] += (long) Math.ceil(loss(least)) << shift;
        }

        private double loss(double factor) {
            return Math.max(0, Math.min(cap, -LOSS_UNIT * PortableMath.log(factor)));
        }

        /** Writes the two words of best cases, and returns the least of the worst cases. */
        int sum(int[] buckets, int running, long[] bestCases, int at) {
            int start = (running >= 0 && running < BLOCK ? running : BLOCK) * ROW;
            long bestLow = starts[start];
            long bestHigh = starts[start + 1];
            long worstLow = starts[start + WORST];
            long worstHigh = starts[start + WORST + 1];
            for (int i = 0; i < inputs.length; i++) {
                int row = row(i, buckets[inputs[i]]);
                bestLow += losses[row];
                bestHigh += losses[row + 1];
                worstLow += losses[row + WORST];
                worstHigh += losses[row + WORST + 1];
            }
            bestCases[at] = bestLow;
            bestCases[at + 1] = bestHigh;
            return Math.min(least(worstLow), least(worstHigh));
        }
    }
}
