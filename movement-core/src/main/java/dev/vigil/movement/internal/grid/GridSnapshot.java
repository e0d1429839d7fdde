package dev.vigil.movement.internal.grid;

import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import java.util.BitSet;

/** A {@link GridNavigator} in a snapshot: which map it had, and the cells that differed from that. */
public final class GridSnapshot {
    /** It was made on a map of the same size with other cells. */
    public final boolean patched;

    private final int width;
    private final int[] indices;
    private final GridCell[] cells;

    public GridSnapshot(
            GridNavigator grid, long mapDigest, long settingsDigest, boolean acceptsPatchedMap, SnapshotReader in) {
        GridMap map = grid.map();
        width = in.readInt();
        int height = in.readInt();
        if (width != map.width() || height != map.height()) {
            throw new SnapshotException("the snapshot is of a grid of " + width + " by " + height
                    + " cells, and this one is " + map.width() + " by " + map.height());
        }
        patched = in.readLong() != mapDigest;
        if (patched && !acceptsPatchedMap) {
            throw new SnapshotException("the snapshot was made on a grid map with other cells:"
                    + " build the same map, or call GridNavigator.acceptPatchedMap()");
        }
        if (patched) {
            in.note("the grid", "its map has changed since the save");
        }
        if (in.version() >= 2 && in.readLong() != settingsDigest) {
            in.note("the grid", "its cell size, origin or height limit has changed since the save");
        }
        indices = new int[in.readCount()];
        cells = new GridCell[indices.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = in.readInt();
            in.require(indices[i] >= 0 && indices[i] < width * height, "cell");
            cells[i] = in.readEnum(GridCell.values());
        }
    }

    public static void save(
            GridNavigator grid, long mapDigest, long settingsDigest, BitSet changed, SnapshotWriter out) {
        GridMap map = grid.map();
        out.writeInt(map.width());
        out.writeInt(map.height());
        out.writeLong(mapDigest);
        out.writeLong(settingsDigest);
        out.writeInt(changed.cardinality());
        for (int index = changed.nextSetBit(0); index >= 0; index = changed.nextSetBit(index + 1)) {
            out.writeInt(index);
            out.writeEnum(grid.cell(index % map.width(), index / map.width()));
        }
    }

    public void apply(GridNavigator grid) {
        for (int i = 0; i < indices.length; i++) {
            grid.setCell(indices[i] % width, indices[i] / width, cells[i]);
        }
    }
}
