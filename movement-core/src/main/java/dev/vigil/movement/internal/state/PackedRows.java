package dev.vigil.movement.internal.state;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.util.GroundMath;
import java.util.Arrays;

/** Rows of numbers in one array, so that a pass over them reads memory in order. A point takes three columns. */
final class PackedRows {
    private final int width;
    private final int groundV;
    private final int up;
    private final boolean flat;
    private double[] numbers = {};

    PackedRows(int width, Space space) {
        this.width = width;
        groundV = space == Space.Y_UP ? 2 : 1;
        up = space == Space.Y_UP ? 1 : 2;
        flat = space == Space.XY;
    }

    double get(int row, int column) {
        return numbers[row * width + column];
    }

    void set(int row, int column, double value) {
        numbers[row * width + column] = value;
    }

    double u(int row, int point) {
        return get(row, point);
    }

    double v(int row, int point) {
        return get(row, point + groundV);
    }

    double height(int row, int point) {
        return get(row, point + up);
    }

    Vec point(int row, int point, Vec out) {
        int at = row * width + point;
        return out.set(numbers[at], numbers[at + 1], numbers[at + 2]);
    }

    void setPoint(int row, int point, Vec value) {
        int at = row * width + point;
        numbers[at] = value.x;
        numbers[at + 1] = value.y;
        numbers[at + 2] = flat ? 0 : value.z;
    }

    boolean holds(int row, int point, Vec value) {
        int at = row * width + point;
        return numbers[at] == value.x && numbers[at + 1] == value.y && (flat || numbers[at + 2] == value.z);
    }

    double distance(int row, int point, Vec to) {
        int at = row * width + point;
        double dx = to.x - numbers[at];
        double dy = to.y - numbers[at + 1];
        double dz = flat ? 0 : to.z - numbers[at + 2];
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    double groundDistance(int row, int point, double u, double v) {
        return GroundMath.length(u - u(row, point), v - v(row, point));
    }

    void copy(int from, int to) {
        System.arraycopy(numbers, from * width, numbers, to * width, width);
    }

    void resize(int capacity) {
        numbers = Arrays.copyOf(numbers, capacity * width);
    }
}
