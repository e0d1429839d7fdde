package dev.vigil.benchmarks.paths;

import dev.vigil.agent.AiRandom;

/** The level and the queries: rooms of 32 by 32 cells, with one door in each wall. */
final class Rooms {
    static final int SIDE = 512;
    static final int QUERIES = 64;
    private static final int ROOM = 32;

    /** Cells, as row times {@link #SIDE} plus column. */
    final int[] starts = new int[QUERIES];

    final int[] goals = new int[QUERIES];
    private final boolean[] walls = new boolean[SIDE * SIDE];

    Rooms() {
        AiRandom random = new AiRandom(42);
        for (int cell = 0; cell < walls.length; cell++) {
            walls[cell] = cell % ROOM == 0 || cell / SIDE % ROOM == 0;
        }
        for (int wall = ROOM; wall < SIDE; wall += ROOM) {
            for (int room = 0; room < SIDE; room += ROOM) {
                walls[wall * SIDE + room + 1 + random.nextInt(ROOM - 1)] = false;
                walls[(room + 1 + random.nextInt(ROOM - 1)) * SIDE + wall] = false;
            }
        }
        for (int query = 0; query < QUERIES; query++) {
            starts[query] = openCell(random);
            goals[query] = openCell(random);
        }
    }

    private int openCell(AiRandom random) {
        int cell = random.nextInt(walls.length);
        while (walls[cell]) {
            cell = random.nextInt(walls.length);
        }
        return cell;
    }

    boolean isOpen(int x, int y) {
        return x >= 0 && x < SIDE && y >= 0 && y < SIDE && !walls[y * SIDE + x];
    }

    /** Whether a step to a neighbour is open and cuts no corner. */
    boolean canStep(int x, int y, int dx, int dy) {
        return (dx != 0 || dy != 0) && isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy);
    }
}
