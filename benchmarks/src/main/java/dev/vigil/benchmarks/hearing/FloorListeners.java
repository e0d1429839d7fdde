package dev.vigil.benchmarks.hearing;

import java.util.Arrays;

/**
 * The same work by hand. Each shout is chained into the cells that it can reach, so that a listener reads one cell.
 * Memories are a small inline table for each listener, and a wheel of updates says which of them to expire.
 */
final class FloorListeners extends Listeners {
    /** Every shout is as loud, so the threshold is a distance. */
    private static final double AUDIBLE = Math.pow(2, (Town.SHOUT_DECIBELS - Town.THRESHOLD_DECIBELS) / 6);

    private static final double DECIBELS_PER_LOG_OF_SQUARE = 3 / Math.log(2);
    private static final double CELLS_PER_UNIT = 1 / AUDIBLE;
    private static final int CELLS_PER_SHOUT = 16;
    private static final int TABLE = 32;
    private static final int WHEEL = Town.FORGET_UPDATES + 1;

    private final int columns;

    // Link 0 ends a chain.
    private final short[] firstLink;
    private final short[] nextLink;
    private final int[] shouterOfLink;
    private final int[] candidates;
    private final int[] linkOfCandidate;

    /** For each listener a count, and then the shouter and the update of each memory. */
    private final int[] tables;

    // For each update, the listener and the shouter of each noise heard, and where it was.
    private final int[][] wheelPairs = new int[WHEEL][];
    private final double[][] wheelPlaces = new double[WHEEL][];
    private final int[] wheelSizes = new int[WHEEL];
    private int update;

    FloorListeners(Town town) {
        super(town);
        columns = cell(town.side) + 1;
        firstLink = new short[columns * columns];
        nextLink = new short[CELLS_PER_SHOUT * town.shouters.length + 1];
        shouterOfLink = new int[nextLink.length];
        candidates = new int[town.count + 1];
        linkOfCandidate = new int[town.count + 1];
        tables = new int[2 * TABLE * town.count];
        Arrays.setAll(wheelPairs, unused -> new int[2 * town.count]);
        Arrays.setAll(wheelPlaces, unused -> new double[2 * town.count]);
    }

    private static int cell(double at) {
        return (int) (at * CELLS_PER_UNIT);
    }

    @Override
    void listen() {
        update++;
        chainShouts();
        double[] x = town.x;
        double[] y = town.y;
        int found = 0;
        for (int i = 0; i < town.count; i++) {
            int link = firstLink[cell(y[i]) * columns + cell(x[i])];
            candidates[found] = i;
            linkOfCandidate[found] = link;
            found += -link >>> 31;
        }
        for (int i = 0; i < found; i++) {
            int listener = candidates[i];
            for (int link = linkOfCandidate[i]; link != 0; link = nextLink[link]) {
                int shouter = shouterOfLink[link];
                double dx = x[shouter] - x[listener];
                double dy = y[shouter] - y[listener];
                double squared = dx * dx + dy * dy;
                if (squared <= AUDIBLE * AUDIBLE && shouter != listener) {
                    hear(listener, shouter, squared);
                }
            }
        }
        expire();
    }

    private void chainShouts() {
        Arrays.fill(firstLink, (short) 0);
        short link = 0;
        for (int shouter : town.shouters) {
            int left = Math.max(0, cell(town.x[shouter] - AUDIBLE));
            int right = Math.min(columns - 1, cell(town.x[shouter] + AUDIBLE));
            int bottom = Math.min(columns - 1, cell(town.y[shouter] + AUDIBLE));
            for (int row = Math.max(0, cell(town.y[shouter] - AUDIBLE)); row <= bottom; row++) {
                for (int at = row * columns + left; at <= row * columns + right; at++) {
                    nextLink[++link] = firstLink[at];
                    shouterOfLink[link] = shouter;
                    firstLink[at] = link;
                }
            }
        }
    }

    private void hear(int listener, int shouter, double squared) {
        heard(
                listener,
                shouter,
                Town.SHOUT_DECIBELS - (squared <= 1 ? 0 : DECIBELS_PER_LOG_OF_SQUARE * Math.log(squared)));
        int table = 2 * TABLE * listener;
        int entry = find(table, shouter);
        if (entry > table + 2 * tables[table] && ++tables[table] == TABLE) {
            throw new IllegalStateException("a listener's table is full");
        }
        tables[entry] = shouter;
        tables[entry + 1] = update;
        int spoke = update % WHEEL;
        int at = 2 * wheelSizes[spoke]++;
        wheelPairs[spoke][at] = listener;
        wheelPairs[spoke][at + 1] = shouter;
        wheelPlaces[spoke][at] = town.x[shouter];
        wheelPlaces[spoke][at + 1] = town.y[shouter];
    }

    /** The shouter's entry, or the place after the last. */
    private int find(int table, int shouter) {
        int entry = table + 1;
        for (int end = entry + 2 * tables[table]; entry < end && tables[entry] != shouter; ) {
            entry += 2;
        }
        return entry;
    }

    private void expire() {
        int spoke = (update + 1) % WHEEL;
        int[] pairs = wheelPairs[spoke];
        for (int at = 0; at < 2 * wheelSizes[spoke]; at += 2) {
            int table = 2 * TABLE * pairs[at];
            int entry = find(table, pairs[at + 1]);
            int last = table + 2 * tables[table] - 1;
            if (entry <= last && tables[entry + 1] == update - Town.FORGET_UPDATES) {
                expired(pairs[at], pairs[at + 1], wheelPlaces[spoke][at], wheelPlaces[spoke][at + 1]);
                tables[entry] = tables[last];
                tables[entry + 1] = tables[last + 1];
                tables[table]--;
            }
        }
        wheelSizes[spoke] = 0;
    }
}
