package dev.vigil.benchmarks.utility;

import dev.vigil.agent.AiRandom;
import dev.vigil.benchmarks.Crowd;
import java.util.Arrays;

/** The floor: every score written out over one flat array, with no call and no early exit to mispredict. */
final class FloorBrains implements Crowd {
    private static final int STEPS = 64;
    private static final int ZERO = 512;
    private static final double[] EXP = new double[2 * ZERO];
    /** Adding it rounds a number to a whole one, which lands in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    static {
        Arrays.setAll(EXP, i -> Math.exp((double) (i - ZERO) / STEPS));
    }

    private final double[] inputs = new double[Rules.AGENTS * Rules.INPUTS];
    private final long[] checksums = new long[Rules.AGENTS];
    private final AiRandom random = new AiRandom(1);

    FloorBrains() {
        for (int agent = 0; agent < Rules.AGENTS; agent++) {
            Rules.fill(inputs, agent * Rules.INPUTS, random);
        }
    }

    @Override
    public void update() {
        for (int agent = 0; agent < Rules.AGENTS; agent++) {
            int base = agent * Rules.INPUTS;
            Rules.stir(inputs, base, random);
            int chosen = 0;
            double best = 0;
            for (int action = 0; action < Rules.ACTIONS; action++) {
                double linear = inputs[base + Rules.input(action, 0)];
                double squared = inputs[base + Rules.input(action, 1)];
                double smooth = inputs[base + Rules.input(action, 2)];
                double logistic = inputs[base + Rules.input(action, 3)];
                double score = Rules.weight(action)
                        * linear
                        * (squared * squared)
                        * (smooth * smooth * (3 - 2 * smooth))
                        / (1 + exp(Rules.STEEPNESS * (Rules.MIDPOINT - logistic)));
                if (score > best) {
                    best = score;
                    chosen = action;
                }
            }
            checksums[agent] = Rules.work(checksums[agent], chosen);
        }
    }

    /** Faster than {@code Math.exp}, and good to 12 digits from -8 to 8. */
    private static double exp(double x) {
        double shifted = x * STEPS + ROUNDER;
        double rest = x - (shifted - ROUNDER) * (1.0 / STEPS);
        double square = rest * rest;
        return EXP[((int) Double.doubleToRawLongBits(shifted) + ZERO) & (2 * ZERO - 1)]
                * ((1 + rest) + square * ((0.5 + rest * (1.0 / 6)) + square * (1.0 / 24)));
    }

    @Override
    public long checksum() {
        return Arrays.stream(checksums).reduce(0, Rules::digest);
    }
}
