package dev.vigil.benchmarks.sight;

import org.jspecify.annotations.Nullable;

/** The same work by hand: observers in cell order, only the cells under the cone, and a small inline table for each. */
final class FloorWatchers extends Watchers {
    private static final int IN_SIGHT = Integer.MAX_VALUE;

    private final @Nullable Walls walls;
    private final Cells cells;
    private final double[] lastX;
    private final double[] lastY;
    private final byte[] marks;
    private final int[] found;
    private final int[] changed;
    private final int[] sizes;
    private int capacity = 32;

    /** For each entry, the target and the update in which it expires. */
    private int[] entries;

    /** For each entry that is out of sight, where it was last seen. */
    private double[] places;

    private int now;

    FloorWatchers(Walkers walkers, @Nullable Walls walls) {
        super(walkers);
        this.walls = walls;
        int count = walkers.count;
        cells = new Cells(walkers);
        lastX = new double[count];
        lastY = new double[count];
        marks = new byte[count];
        found = new int[count + 1];
        changed = new int[count + 1];
        sizes = new int[count];
        entries = new int[2 * capacity * count];
        places = new double[2 * capacity * count];
    }

    @Override
    void look() {
        now++;
        cells.sort();
        for (int slot = 0; slot < walkers.count; slot++) {
            int observer = cells.walker[slot];
            int count = scan(observer, cells.x[slot], cells.y[slot]);
            for (int i = 0; i < count; i++) {
                marks[found[i]] = 1;
            }
            marks[observer] = 0;
            review(observer);
            for (int i = 0; i < count; i++) {
                if (marks[found[i]] != 0) {
                    marks[found[i]] = 0;
                    remember(observer, found[i]);
                }
            }
        }
        System.arraycopy(walkers.x, 0, lastX, 0, walkers.count);
        System.arraycopy(walkers.y, 0, lastY, 0, walkers.count);
    }

    private int scan(int observer, double x, double y) {
        double facingX = walkers.facingX[observer];
        double facingY = walkers.facingY[observer];
        cells.aim(observer, x, y, facingX, facingY);
        int count = 0;
        for (int row = cells.top; row <= cells.bottom; row++) {
            for (int slot = cells.start(row), end = cells.end(row); slot < end; slot++) {
                found[count] = cells.walker[slot];
                count += Walkers.inCone(cells.x[slot] - x, cells.y[slot] - y, facingX, facingY);
            }
        }
        if (walls == null) {
            return count;
        }
        int clear = 0;
        for (int i = 0; i < count; i++) {
            int target = found[i];
            if (!walls.blocks(x, y, walkers.x[target], walkers.y[target])) {
                found[clear++] = target;
            }
        }
        return clear;
    }

    /** Deals with the targets that the observer already knows, and unmarks them. */
    private void review(int observer) {
        int first = 2 * capacity * observer;
        int end = first + 2 * sizes[observer];
        int changes = 0;
        for (int entry = first; entry < end; entry += 2) {
            int deadline = entries[entry + 1];
            int wasSeen = (deadline + 1) >>> 31;
            int isDue = (deadline - now - 1) >>> 31;
            changed[changes] = entry;
            changes += (marks[entries[entry]] ^ wasSeen) | isDue;
            marks[entries[entry]] &= (byte) ~wasSeen;
        }
        while (changes > 0) {
            int entry = changed[--changes];
            int target = entries[entry];
            if (marks[target] != 0) {
                marks[target] = 0;
                entries[entry + 1] = IN_SIGHT;
                gained(observer, target);
            } else if (entries[entry + 1] == IN_SIGHT) {
                entries[entry + 1] = now + Walkers.FORGET_UPDATES;
                places[entry] = lastX[target];
                places[entry + 1] = lastY[target];
                lost(observer, target, lastX[target], lastY[target]);
            } else {
                expired(observer, target, places[entry], places[entry + 1]);
                int last = first + 2 * --sizes[observer];
                entries[entry] = entries[last];
                entries[entry + 1] = entries[last + 1];
                places[entry] = places[last];
                places[entry + 1] = places[last + 1];
            }
        }
    }

    private void remember(int observer, int target) {
        if (sizes[observer] == capacity) {
            grow();
        }
        int entry = 2 * (capacity * observer + sizes[observer]++);
        entries[entry] = target;
        entries[entry + 1] = IN_SIGHT;
        gained(observer, target);
    }

    private void grow() {
        int larger = capacity + capacity / 4;
        int[] moreEntries = new int[2 * larger * walkers.count];
        double[] morePlaces = new double[moreEntries.length];
        for (int i = 0; i < walkers.count; i++) {
            System.arraycopy(entries, 2 * capacity * i, moreEntries, 2 * larger * i, 2 * capacity);
            System.arraycopy(places, 2 * capacity * i, morePlaces, 2 * larger * i, 2 * capacity);
        }
        entries = moreEntries;
        places = morePlaces;
        capacity = larger;
    }
}
