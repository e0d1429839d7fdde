package dev.vigil.examples.stage;

import dev.vigil.movement.GridMap;

/** Makes a small map fit a large cast. */
public final class Tiling {
    private Tiling() {}

    /** Repeats a map, whose opposite sides must have gates that meet, until there is a copy for each so many agents. */
    public static GridMap repeat(GridMap tile, int agents, int agentsPerTile) {
        int copies = (int) Math.ceil(Math.sqrt((double) agents / agentsPerTile));
        return grid(tile, copies, copies);
    }

    /** Repeats such a map so many times each way. */
    public static GridMap grid(GridMap tile, int across, int down) {
        return GridMap.of(
                tile.width() * across,
                tile.height() * down,
                (column, row) -> tile.cell(column % tile.width(), row % tile.height()));
    }
}
