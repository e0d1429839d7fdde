package dev.vigil.examples.cli;

import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import java.util.zip.CRC32;

/** What decides how a run goes, and so must be the same when it is saved and when it is loaded. */
record Setup(String example, int agents, long seed, int hz, int width, int height, long cells) {
    static Setup of(String example, int agents, long seed, int hz, GridMap map) {
        CRC32 cells = new CRC32();
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width(); column++) {
                GridCell cell = map.cell(column, row);
                cells.update((cell.blocksWalking() ? 1 : 0) + (cell.blocksSight() ? 2 : 0));
            }
        }
        return new Setup(example, agents, seed, hz, map.width(), map.height(), cells.getValue());
    }
}
