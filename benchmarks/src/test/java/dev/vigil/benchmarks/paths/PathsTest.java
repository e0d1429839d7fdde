package dev.vigil.benchmarks.paths;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.junit.jupiter.api.Test;

class PathsTest {
    private final Rooms rooms = new Rooms();

    private record Visit(int cell, double distance) {}

    private double dijkstra(int start, int goal) {
        double[] best = new double[Rooms.SIDE * Rooms.SIDE];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::distance));
        for (Visit at = new Visit(start, 0); ; at = open.remove()) {
            if (at.cell == goal) {
                return at.distance;
            }
            for (int i = 0; i < 9; i++) {
                int dx = i % 3 - 1;
                int dy = i / 3 - 1;
                int next = at.cell + dy * Rooms.SIDE + dx;
                double distance = at.distance + Math.sqrt(dx * dx + dy * dy);
                if (rooms.canStep(at.cell % Rooms.SIDE, at.cell / Rooms.SIDE, dx, dy) && distance < best[next] - 1e-9) {
                    best[next] = distance;
                    open.add(new Visit(next, distance));
                }
            }
        }
    }

    @Test
    void contestantsGiveTheChecksumOfTheShortestPaths() {
        Solver reference = this::dijkstra;
        long shortest = reference.checksum(rooms);
        assertThat(new VigilSolver(rooms, false).checksum(rooms)).isEqualTo(shortest);
        assertThat(new PeerSolver(rooms).checksum(rooms)).isEqualTo(shortest);
    }
}
