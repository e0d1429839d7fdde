package dev.vigil.examples;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.vigil.agent.AiRandom;
import dev.vigil.movement.GridCell;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Maps to test on. */
public final class Maps {
    private static final int[][] DIRECTIONS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private Maps() {}

    /** The Moving AI maps under {@code vigil.data}. Without that property the test is skipped. */
    public static List<Path> outside() throws IOException {
        String data = System.getProperty("vigil.data", "");
        assumeFalse(data.isEmpty(), "vigil.data is not set");
        try (Stream<Path> files = Files.list(Path.of(data, "movingai"))) {
            return files.filter(file -> file.toString().endsWith(".map"))
                    .sorted()
                    .toList();
        }
    }

    public static GridMap open(int width, int height) {
        return GridMap.of(width, height, (column, row) -> GridCell.OPEN);
    }

    /** Corridors one cell wide, with exactly one way between any two places. The side must be odd. */
    public static GridMap maze(int side, long seed) {
        boolean[][] dug = new boolean[side][side];
        AiRandom random = new AiRandom(seed);
        Deque<int[]> trail = new ArrayDeque<>(List.of(new int[] {1, 1}));
        dug[1][1] = true;
        while (!trail.isEmpty()) {
            int x = trail.peek()[0];
            int y = trail.peek()[1];
            List<int[]> ways = Stream.of(DIRECTIONS)
                    .map(way -> new int[] {x + 2 * way[0], y + 2 * way[1]})
                    .filter(to -> to[0] > 0 && to[1] > 0 && to[0] < side && to[1] < side && !dug[to[0]][to[1]])
                    .toList();
            if (ways.isEmpty()) {
                trail.pop();
            } else {
                int[] to = ways.get(random.nextInt(ways.size()));
                dug[to[0]][to[1]] = true;
                dug[(x + to[0]) / 2][(y + to[1]) / 2] = true;
                trail.push(to);
            }
        }
        return GridMap.of(side, side, (column, row) -> dug[column][row] ? GridCell.OPEN : GridCell.WALL);
    }

    public static GridMap read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return GridMap.readMovingAi(in, file.toString());
        }
    }

    public static Path write(GridMap map, Path file) throws IOException {
        StringBuilder text =
                new StringBuilder("type octile\nheight " + map.height() + "\nwidth " + map.width() + "\nmap\n");
        for (int row = 0; row < map.height(); row++) {
            for (int column = 0; column < map.width(); column++) {
                GridCell cell = map.cell(column, row);
                text.append(cell.blocksSight() ? '@' : cell.blocksWalking() ? 'W' : '.');
            }
            text.append('\n');
        }
        return Files.writeString(file, text);
    }
}
