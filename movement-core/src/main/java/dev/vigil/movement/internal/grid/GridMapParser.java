package dev.vigil.movement.internal.grid;

import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.Locale;

/** Turns text into a {@link GridMap}. Memory grows with the rows that arrive, not with what a header claims. */
public final class GridMapParser {
    /** Takes the {@link CellBits} of a map, row by row. */
    @FunctionalInterface
    public interface MapFactory {
        GridMap create(int width, int height, byte[] cells);
    }

    private final MapLineReader lines;
    private final MapFactory factory;
    private final ByteArrayOutputStream cells = new ByteArrayOutputStream();
    private int width;
    private int height;
    private int rows;

    private GridMapParser(MapLineReader lines, MapFactory factory) {
        this.factory = factory;
        this.lines = lines;
    }

    public static GridMap rows(String text, MapFactory factory) {
        try {
            return new GridMapParser(new MapLineReader(new StringReader(text), "rows"), factory).readBareRows();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static GridMap movingAi(Reader in, String name, MapFactory factory) throws IOException {
        GridMapParser parser = new GridMapParser(new MapLineReader(in, name), factory);
        parser.readHeader();
        return parser.readDeclaredRows();
    }

    private GridMap readBareRows() throws IOException {
        for (String row = lines.next(); row != null; row = lines.next()) {
            if (rows == 0) {
                width = row.length();
            }
            if (width > GridMap.maxSide() || rows == GridMap.maxSide()) {
                throw lines.error("a map has at most " + GridMap.maxSide() + " columns and as many rows");
            }
            addRow(row);
        }
        if (rows == 0) {
            throw lines.error("the map is empty");
        }
        return factory.create(width, rows, cells.toByteArray());
    }

    private void readHeader() throws IOException {
        String line = lines.next();
        if (line == null) {
            throw lines.error("the file is empty");
        }
        for (; line != null; line = lines.next()) {
            if (line.equalsIgnoreCase("map")) {
                if (width == 0 || height == 0) {
                    throw lines.error("the header gives no " + (height == 0 ? "height" : "width"));
                }
                return;
            }
            readSetting(line);
        }
        throw lines.error("the file ends before the line 'map'");
    }

    private void readSetting(String line) {
        int space = line.indexOf(' ');
        String key = (space < 0 ? line : line.substring(0, space)).toLowerCase(Locale.ROOT);
        String value = space < 0 ? "" : line.substring(space).trim();
        switch (key) {
            case "width" -> width = side(key, value, width);
            case "height" -> height = side(key, value, height);
            case "type" -> {
                if (!value.equalsIgnoreCase("octile")) {
                    throw lines.error("the type must be octile, but is " + MapLineReader.quote(value));
                }
            }
            default ->
                throw lines.error(
                        "expected 'type', 'height', 'width' or 'map', but found " + MapLineReader.quote(line));
        }
    }

    private int side(String key, String value, int earlier) {
        if (earlier != 0) {
            throw lines.error("the " + key + " is given twice");
        }
        int side = value.matches("[0-9]{1,9}") ? Integer.parseInt(value) : 0;
        if (side < 1 || side > GridMap.maxSide()) {
            throw lines.error("the " + key + " must be a whole number from 1 to " + GridMap.maxSide() + ", but is "
                    + MapLineReader.quote(value));
        }
        return side;
    }

    private GridMap readDeclaredRows() throws IOException {
        for (String row = lines.next(); row != null; row = lines.next()) {
            if (rows == height) {
                throw lines.error("there are more rows than the height of " + height);
            }
            addRow(row);
        }
        if (rows < height) {
            throw lines.error("the file ends after " + rows + " of " + height + " rows");
        }
        return factory.create(width, height, cells.toByteArray());
    }

    private void addRow(String row) {
        byte[] bits = new byte[row.length()];
        for (int column = 0; column < bits.length; column++) {
            bits[column] = CellBits.of(cell(row.charAt(column), column));
        }
        if (bits.length != width) {
            throw lines.error("the row has " + bits.length + " cells, but the map is " + width + " wide");
        }
        cells.write(bits, 0, width);
        rows++;
    }

    private GridCell cell(char letter, int column) {
        return switch (letter) {
            case '.', 'G', 'g', 'S', 's' -> GridCell.OPEN;
            case '#', '@', 'O', 'o', 'T', 't' -> GridCell.WALL;
            case '~', 'W', 'w' -> GridCell.PIT;
            case '*' -> GridCell.SMOKE;
            default ->
                throw lines.error("unknown letter " + MapLineReader.quote(String.valueOf(letter)) + " in column "
                        + (column + 1) + "; use . G S (open), # @ O T (wall), ~ W (pit) or * (smoke)");
        };
    }
}
