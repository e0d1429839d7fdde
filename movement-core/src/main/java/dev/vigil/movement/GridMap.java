package dev.vigil.movement;

import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.grid.CellBits;
import dev.vigil.movement.internal.grid.GridMapParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;

/** The cells of a level as it was built. It is immutable, so any number of {@link GridNavigator}s can share one. */
public final class GridMap {
    private static final int MAX_SIDE = 4096;

    /** Supplies the cells of a new map. */
    @FunctionalInterface
    public interface Cells {
        /** Called once for each cell. */
        GridCell at(int column, int row);
    }

    private final int width;
    private final int height;
    private final byte[] cells;

    /** Tells maps of one size apart in a snapshot. */
    final long digest;

    private GridMap(int width, int height, byte[] cells) {
        this.width = width;
        this.height = height;
        this.cells = cells;
        digest = Hashing.of(cells, cells.length);
    }

    /** The most columns, and the most rows: 4,096 in this release. */
    public static int maxSide() {
        return MAX_SIDE;
    }

    /** A map of 1 to {@link #maxSide} columns and rows. */
    public static GridMap of(int width, int height, Cells source) {
        Require.between("width", width, 1, MAX_SIDE);
        Require.between("height", height, 1, MAX_SIDE);
        byte[] cells = new byte[width * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = CellBits.of(Require.notNull("a cell", source.at(i % width, i / width)));
        }
        return new GridMap(width, height, cells);
    }

    /**
     * A map drawn in text, row 0 first: {@code .} is open, {@code #} a wall, {@code ~} a pit and {@code *} smoke. The
     * letters of Moving AI maps work too. A string may hold several rows, as a text block does.
     *
     * @throws IllegalArgumentException with the line and the cause, if the rows are not a map
     */
    public static GridMap ofRows(String... rows) {
        return GridMapParser.rows(String.join("\n", rows), GridMap::new);
    }

    /**
     * Reads a Moving AI {@code .map} in UTF-8, with or without a byte order mark, and leaves the stream open. For
     * another encoding, pass a {@link Reader}.
     *
     * @param name what messages call the file
     * @throws IllegalArgumentException with the name, the line and the cause, if it is not such a map
     */
    public static GridMap readMovingAi(InputStream in, String name) throws IOException {
        return readMovingAi(new InputStreamReader(in, StandardCharsets.UTF_8), name);
    }

    /** As {@link #readMovingAi(InputStream, String)}, from text that is already decoded. */
    public static GridMap readMovingAi(Reader in, String name) throws IOException {
        return GridMapParser.movingAi(in, name, GridMap::new);
    }

    /** The number of columns. */
    public int width() {
        return width;
    }

    /** The number of rows. */
    public int height() {
        return height;
    }

    /** A cell, which must be on the map. */
    public GridCell cell(int column, int row) {
        return cellAt(index(column, row));
    }

    GridCell cellAt(int index) {
        return CellBits.cell(cells[index]);
    }

    int index(int column, int row) {
        if (column < 0 || column >= width || row < 0 || row >= height) {
            throw new IndexOutOfBoundsException(
                    "cell (" + column + ", " + row + ") is outside a map of " + width + " by " + height);
        }
        return row * width + column;
    }

    byte[] copyOfCells() {
        return cells.clone();
    }
}
