package dev.vigil.movement.internal.grid;

import dev.vigil.agent.AiRandom;
import java.util.Arrays;

/**
 * Which open cells are connected. It labels runs of open cells in a row rather than cells, which makes labelling a
 * whole map cheap. Since no path cuts a corner, cells that are connected at all are connected through their sides.
 */
public final class ConnectedRegions {
    /** Stands for every region. */
    public static final int ANY = -1;

    private final int width;
    private final int height;
    private final int[] firstRunOfRow;
    private int[] starts = new int[64];
    private int[] ends = new int[64];
    private int[] labels = new int[64];

    ConnectedRegions(int width, int height) {
        this.width = width;
        this.height = height;
        firstRunOfRow = new int[height + 1];
    }

    void label(BitLines rows) {
        int count = 0;
        for (int y = 0; y < height; y++) {
            for (int x = rows.next(y, 0, false); x < width; count++) {
                int end = rows.next(y, x, true);
                addRun(count, x, end);
                x = rows.next(y, end, false);
            }
            firstRunOfRow[y + 1] = count;
            if (y > 0) {
                joinToRowAbove(y);
            }
        }
        // A run always points at an earlier one, so one pass in order reaches every root.
        for (int run = 0; run < count; run++) {
            labels[run] = labels[labels[run]];
        }
    }

    private void addRun(int run, int start, int end) {
        if (run == starts.length) {
            starts = Arrays.copyOf(starts, 2 * run);
            ends = Arrays.copyOf(ends, 2 * run);
            labels = Arrays.copyOf(labels, 2 * run);
        }
        starts[run] = start;
        ends[run] = end;
        labels[run] = run;
    }

    private void joinToRowAbove(int y) {
        int above = firstRunOfRow[y - 1];
        int here = firstRunOfRow[y];
        while (above < firstRunOfRow[y] && here < firstRunOfRow[y + 1]) {
            if (starts[above] < ends[here] && starts[here] < ends[above]) {
                int a = root(above);
                int b = root(here);
                labels[Math.max(a, b)] = Math.min(a, b);
            }
            if (ends[above] < ends[here]) {
                above++;
            } else {
                here++;
            }
        }
    }

    private int root(int run) {
        int at = run;
        while (labels[at] != at) {
            labels[at] = labels[labels[at]];
            at = labels[at];
        }
        return at;
    }

    /** The region of an open cell. */
    int of(int x, int y) {
        return labels[firstRunEndingAfter(x, y)];
    }

    private int firstRunEndingAfter(double x, int y) {
        int low = firstRunOfRow[y];
        int high = firstRunOfRow[y + 1];
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends[middle] > x) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Moves a spot to the nearest point of a region, if there is one closer than {@code limit}. */
    boolean moveToNearest(GridSpot spot, int region, double limit) {
        double x = spot.x;
        double y = spot.y;
        double best = limit * limit;
        boolean found = false;
        int home = (int) Math.max(0, Math.min(height - 1, y));
        for (int step = 1; step >= -1; step -= 2) {
            for (int row = step > 0 ? home : home - 1; row >= 0 && row < height; row += step) {
                double nearY = GridSpot.clampInside(y, row, row + 1);
                double rise = (nearY - y) * (nearY - y);
                if (rise >= best) {
                    break;
                }
                int run = firstRunEndingAfter(x - Math.sqrt(best - rise), row);
                for (; run < firstRunOfRow[row + 1]; run++) {
                    double nearX = GridSpot.clampInside(x, starts[run], ends[run]);
                    double squared = rise + (nearX - x) * (nearX - x);
                    if (squared < best && (region == ANY || labels[run] == region)) {
                        best = squared;
                        found = true;
                        spot.set(nearX, nearY);
                    } else if (squared >= best && nearX > x) {
                        break;
                    }
                }
            }
        }
        return found;
    }

    /** Picks evenly among the cells of a region whose centers are within {@code range}, and sets the spot to that center. */
    public boolean pickCell(int region, double x, double y, double range, AiRandom random, GridSpot out) {
        int seen = 0;
        int lastRow = (int) Math.min(height - 1, Math.floor(y + range - 0.5));
        for (int row = (int) Math.max(0, Math.ceil(y - range - 0.5)); row <= lastRow; row++) {
            double rise = row + 0.5 - y;
            double reach = Math.sqrt(Math.max(0, range * range - rise * rise));
            int from = (int) Math.max(0, Math.ceil(x - reach - 0.5));
            int to = (int) Math.max(0, Math.floor(x + reach + 0.5));
            for (int run = firstRunEndingAfter(from, row); run < firstRunOfRow[row + 1] && starts[run] < to; run++) {
                int first = Math.max(from, starts[run]);
                int count = Math.min(to, ends[run]) - first;
                if (count > 0 && labels[run] == region) {
                    seen += count;
                    int pick = random.nextInt(seen);
                    if (pick < count) {
                        out.set(first + pick + 0.5, row + 0.5);
                    }
                }
            }
        }
        return seen > 0;
    }
}
