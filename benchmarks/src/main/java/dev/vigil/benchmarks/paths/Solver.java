package dev.vigil.benchmarks.paths;

/** A contestant of the paths workload. */
interface Solver {
    /** Finds the path between two cells, and returns its length. */
    double solve(int start, int goal);

    /** Solves every query. Shortest paths may differ, but not their lengths. */
    default long checksum(Rooms rooms) {
        long sum = 0;
        for (int query = 0; query < Rooms.QUERIES; query++) {
            sum = 31 * sum + Math.round(1000 * solve(rooms.starts[query], rooms.goals[query]));
        }
        return sum;
    }
}
