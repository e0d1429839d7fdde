package dev.vigil.benchmarks.cover;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Vec;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;

/** A grid strewn with blocks, and the places from which a soldier looks for cover from a threat. */
final class Battlefield {
    static final int SIDE = 128;
    static final int QUERIES = 64;

    // The question: 20 by 20 points, one unit apart.
    static final int POINTS_A_SIDE = 20;
    static final double HALF_SIZE = 9.5;
    static final double REACH = 0.25;
    static final double SAFE_DISTANCE = 4;
    static final double THREAT_WEIGHT = 0.25;

    final GridMap map;
    final Vec[] soldiers = new Vec[QUERIES];
    final Vec[] threats = new Vec[QUERIES];

    Battlefield() {
        AiRandom random = new AiRandom(1);
        boolean[] blocks = new boolean[SIDE * SIDE / 4];
        for (int i = 0; i < blocks.length; i++) {
            blocks[i] = random.nextDouble() < 0.06;
        }
        map = GridMap.of(
                SIDE, SIDE, (column, row) -> GridCell.blocking(blocks[block(column, row)], blocks[block(column, row)]));
        for (int i = 0; i < QUERIES; ) {
            int column = 24 + random.nextInt(SIDE - 48);
            int row = 24 + random.nextInt(SIDE - 48);
            int threatColumn = column + random.nextInt(25) - 12;
            int threatRow = row + random.nextInt(25) - 12;
            if (!blocks[block(column, row)] && !blocks[block(threatColumn, threatRow)]) {
                soldiers[i] = new Vec(column + 0.125, row + 0.875);
                threats[i++] = new Vec(threatColumn + 0.5, threatRow + 0.5);
            }
        }
    }

    private static int block(int column, int row) {
        return row / 2 * (SIDE / 2) + column / 2;
    }
}
