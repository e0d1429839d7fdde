package dev.vigil.perception;

/** About the geometric mean of some ranges: a size of cell that one huge range hardly moves. */
final class TypicalRange {
    private double sum;
    private int count;

    void clear() {
        sum = 0;
        count = 0;
    }

    /** The bits of a positive double rise with its logarithm. */
    void add(double range) {
        sum += (double) Double.doubleToRawLongBits(range);
        count++;
    }

    boolean isEmpty() {
        return count == 0;
    }

    double value() {
        return Double.longBitsToDouble((long) (sum / count));
    }
}
