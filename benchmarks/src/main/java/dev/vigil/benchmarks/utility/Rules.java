package dev.vigil.benchmarks.utility;

import dev.vigil.agent.AiRandom;

/**
 * What the contestants share. Each of 8 actions puts 4 of an agent's 8 inputs through a linear, a quadratic, a smoothstep
 * and a logistic curve. No two of the 32 considerations have both input and curve in common.
 */
final class Rules {
    static final int AGENTS = 10_000;
    static final int INPUTS = 8;
    static final int ACTIONS = 8;
    static final int CURVES = 4;
    static final double STEEPNESS = 10;
    static final double MIDPOINT = 0.5;

    private Rules() {}

    static double weight(int action) {
        return 1 + 0.03125 * ((action * 5) & 7);
    }

    /** The curve of an action's nth consideration, in the order above. */
    static int curve(int action, int nth) {
        return (action + nth) % CURVES;
    }

    static int input(int action, int curve) {
        return (action + curve * (curve + 1) / 2) & (INPUTS - 1);
    }

    /** Fills an agent's inputs, which start at {@code base}. */
    static void fill(double[] inputs, int base, AiRandom random) {
        for (int i = 0; i < INPUTS; i++) {
            inputs[base + i] = random.nextDouble();
        }
    }

    /** Redraws one of them. */
    static void stir(double[] inputs, int base, AiRandom random) {
        long draw = random.nextLong();
        inputs[base + (int) (draw & (INPUTS - 1))] = (draw >>> 11) * 0x1.0p-53;
    }

    static long work(long checksum, int action) {
        return checksum * 31 + action + 1;
    }

    static long digest(long digest, long checksum) {
        return digest * 1_000_003 + checksum;
    }
}
