package dev.vigil.movement.internal.grid;

import java.util.Arrays;

/**
 * The rows of a grid, or its columns, at a bit a cell, so that a search crosses 64 cells in one step. A border of
 * blocked cells ends every scan. A cell is addressed by its {@link #bit}, and the next line is {@link #pitch} bits on.
 */
final class BitLines {
    final int pitch;
    private final int lines;
    private final int length;
    private final int wordsPerLine;
    private final long[] blocked;

    // Where a scan stops: at a blocked cell, or just past the end of a wall in a line alongside.
    private final long[] stopsForward;
    private final long[] stopsBackward;

    /** All blocked. */
    BitLines(int lines, int length) {
        this.lines = lines;
        this.length = length;
        wordsPerLine = (length + 2 + 63) / 64;
        pitch = 64 * wordsPerLine;
        blocked = new long[(lines + 2) * wordsPerLine];
        Arrays.fill(blocked, -1L);
        stopsForward = blocked.clone();
        stopsBackward = blocked.clone();
    }

    /** Each argument may be one step off the grid. */
    int bit(int line, int position) {
        return (line + 1) * pitch + position + 1;
    }

    boolean isBlocked(int bit) {
        return (blocked[bit >> 6] & 1L << bit) != 0;
    }

    /** Anything off the grid is blocked. */
    boolean isBlocked(int line, int position) {
        return line < 0 || line >= lines || position < 0 || position >= length || isBlocked(bit(line, position));
    }

    /** Whether the corners of a block on the grid are open. It reaches so many lines and cells past its first. */
    boolean isBlockOpen(int line, int position, int moreLines, int moreCells) {
        int near = bit(line, position);
        int far = near + moreLines * pitch;
        return ((shifted(near) | shifted(near + moreCells) | shifted(far) | shifted(far + moreCells)) & 1) == 0;
    }

    private long shifted(int bit) {
        return blocked[bit >> 6] >>> bit;
    }

    /** Follow with {@link #refreshStops}. */
    void set(int line, int position, boolean isBlocked) {
        int bit = bit(line, position);
        blocked[bit >> 6] = isBlocked ? blocked[bit >> 6] | 1L << bit : blocked[bit >> 6] & ~(1L << bit);
    }

    /** Catches up with changes to the lines from {@code first} to {@code last}. */
    void refreshStops(int first, int last) {
        int end = (Math.min(last + 1, lines - 1) + 2) * wordsPerLine;
        for (int word = (Math.max(first - 1, 0) + 1) * wordsPerLine; word < end; word++) {
            int before = word - wordsPerLine;
            int after = word + wordsPerLine;
            stopsForward[word] = blocked[word] | openingsForward(before) | openingsForward(after);
            stopsBackward[word] = blocked[word] | openingsBackward(before) | openingsBackward(after);
        }
    }

    private long openingsForward(int word) {
        long carry = word == 0 ? 1 : blocked[word - 1] >>> 63;
        return (blocked[word] << 1 | carry) & ~blocked[word];
    }

    private long openingsBackward(int word) {
        long carry = word == blocked.length - 1 ? 0 : blocked[word + 1] << 63;
        return (blocked[word] >>> 1 | carry) & ~blocked[word];
    }

    /** How many steps of 1 or -1 lead from an open cell to the next stop. */
    int stepsToStop(int bit, int step) {
        int first = bit + step;
        int word = first >> 6;
        if (step > 0) {
            long stops = stopsForward[word] & -1L << first;
            while (stops == 0) {
                stops = stopsForward[++word];
            }
            return (word << 6) + Long.numberOfTrailingZeros(stops) - bit;
        }
        long stops = stopsBackward[word] & -1L >>> ~first;
        while (stops == 0) {
            stops = stopsBackward[--word];
        }
        return bit - (word << 6) - 63 + Long.numberOfLeadingZeros(stops);
    }

    /** The first position at or after {@code from} that is blocked, or open; the line's length if none is. */
    int next(int line, int from, boolean isBlocked) {
        long flip = isBlocked ? 0 : -1L;
        int start = bit(line, from);
        int word = start >> 6;
        long found = (blocked[word] ^ flip) & -1L << start;
        while (found == 0) {
            if (++word == (line + 2) * wordsPerLine) {
                return length;
            }
            found = blocked[word] ^ flip;
        }
        return from + (word << 6) + Long.numberOfTrailingZeros(found) - start;
    }

    /**
     * Whether a square that reaches {@code half} from its center meets only open cells as it moves between two points.
     * Coordinates run along the lines and across them.
     */
    boolean isSweepClear(double along0, double across0, double along1, double across1, double half) {
        if (across1 < across0) {
            return isSweepClear(along1, across1, along0, across0, half);
        }
        boolean onGrid = across0 - half >= 0
                && across1 + half < lines
                && Math.min(along0, along1) - half >= 0
                && Math.max(along0, along1) + half < length;
        if (!onGrid) {
            return false;
        }
        double rise = across1 - across0;
        double slope = (along1 - along0) / rise;
        int last = (int) (across1 + half);
        for (int line = (int) (across0 - half); line <= last; line++) {
            double enters = line - half - across0;
            double leaves = line + 1 + half - across0;
            double a = enters <= 0 ? along0 : along0 + enters * slope;
            double b = leaves >= rise ? along1 : along0 + leaves * slope;
            if (next(line, (int) ((a < b ? a : b) - half), true) <= (int) ((a < b ? b : a) + half)) {
                return false;
            }
        }
        return true;
    }
}
