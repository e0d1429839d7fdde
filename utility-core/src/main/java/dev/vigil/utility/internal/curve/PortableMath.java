package dev.vigil.utility.internal.curve;

/**
 * Functions made of the four operations alone, which round alike on every JVM. Those of {@code StrictMath} are native
 * calls on Java 17, and those of {@code Math} differ between machines.
 */
public final class PortableMath {
    private static final double LN2 = 0.6931471805599453;
    private static final double SQRT2 = 1.4142135623730951;
    private static final int FRACTION_BITS = 52;
    private static final int EXPONENT_BIAS = 1023;
    /** Adding it rounds a number to a whole one, which lands in the low bits. */
    private static final double ROUNDER = 0x1.8p52;

    private static final int STEP_BITS = 6;
    private static final int STEPS = 1 << STEP_BITS;
    /** 2 to the power of i / STEPS, as bits. */
    private static final long[] POWERS = powers();

    private PortableMath() {}

    /** Onto the range from 0 to 1. NaN gives 0. */
    public static double clamp(double value) {
        return value > 0 ? (value < 1 ? value : 1) : 0;
    }

    /** With a relative error below 1e-12. It gives 0 below -700, and infinity above 700. */
    static double exp(double x) {
        if (!(Math.abs(x) <= 700)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        double shifted = x * (STEPS / LN2) + ROUNDER;
        int steps = (int) Double.doubleToRawLongBits(shifted);
        double rest = x - (shifted - ROUNDER) * (LN2 / STEPS);
        double power =
                Double.longBitsToDouble(POWERS[steps & (STEPS - 1)] + ((long) (steps >> STEP_BITS) << FRACTION_BITS));
        double square = rest * rest;
        return power * ((1 + rest) + square * ((0.5 + rest * (1.0 / 6)) + square * (1.0 / 24)));
    }

    /** The natural logarithm of a number that is not negative, with a relative error below 1e-12. */
    public static double log(double x) {
        if (x < 2 * Double.MIN_NORMAL) {
            return x > 0 ? log(x * 0x1p54) - 54 * LN2 : Double.NEGATIVE_INFINITY;
        }
        if (!(x <= Double.MAX_VALUE)) {
            return x;
        }
        // Splits x into a power of 2 and a factor near to 1, for which the series converges quickly.
        long bits = Double.doubleToRawLongBits(x);
        long exponent = (Double.doubleToRawLongBits(x * (SQRT2 / 2)) >> FRACTION_BITS) - EXPONENT_BIAS + 1;
        double factor = Double.longBitsToDouble(bits - (exponent << FRACTION_BITS));
        double s = (factor - 1) / (factor + 1);
        double z = s * s;
        double tail = 1.0 / 9 + z * (1.0 / 11 + z * (1.0 / 13 + z * (1.0 / 15)));
        return exponent * LN2 + 2 * s * (1 + z * (1.0 / 3 + z * (1.0 / 5 + z * (1.0 / 7 + z * tail))));
    }

    private static long[] powers() {
        long[] powers = new long[STEPS];
        for (int i = 0; i < STEPS; i++) {
            double sum = 1;
            for (int term = 24; term > 0; term--) {
                sum = 1 + sum * (i * LN2 / STEPS) / term;
            }
            powers[i] = Double.doubleToRawLongBits(sum);
        }
        return powers;
    }
}
