package dev.vigil.movement;

import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.Arrays;

/** A {@link Navigator}'s answer: waypoints joined by straight legs. Reuse it; it allocates only to grow. */
public final class NavPath {
    private double[] coordinates = new double[3 * 8];
    private int size;
    private double length;
    private int work;
    private PathStatus status = PathStatus.NONE;

    /** No path. */
    public NavPath() {}

    public PathStatus status() {
        return status;
    }

    public boolean isComplete() {
        return status == PathStatus.COMPLETE;
    }

    /** The number of waypoints. The first is the start, so a path that goes nowhere has one. */
    public int size() {
        return size;
    }

    /** Sets {@code out} to a waypoint, from 0 to {@link #size()} exclusive, and returns it. */
    public Vec waypoint(int index, Vec out) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("waypoint " + index + " of a path that has " + size);
        }
        return out.set(coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]);
    }

    /** The sum of the legs, in the game's units. */
    public double length() {
        return length;
    }

    /** What planning cost, found or not. A unit is about one cell or polygon examined. */
    public int work() {
        return work;
    }

    /** Makes this "no path", with no waypoints and no work. */
    public NavPath clear() {
        size = 0;
        length = 0;
        work = 0;
        status = PathStatus.NONE;
        return this;
    }

    /** Appends a waypoint, unless it repeats the last. */
    public NavPath add(Vec point) {
        return add(point.x, point.y, point.z);
    }

    /** Appends a waypoint, unless it repeats the last. */
    public NavPath add(double x, double y, double z) {
        Require.finite("a waypoint", x + y + z);
        int at = 3 * size;
        if (size > 0) {
            double dx = x - coordinates[at - 3];
            double dy = y - coordinates[at - 2];
            double dz = z - coordinates[at - 1];
            if (dx == 0 && dy == 0 && dz == 0) {
                return this;
            }
            length += Math.sqrt(dx * dx + dy * dy + dz * dz);
        }
        if (at == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 2 * at);
        }
        coordinates[at] = x;
        coordinates[at + 1] = y;
        coordinates[at + 2] = z;
        size++;
        return this;
    }

    /** Counts search work: 0 or more, and the same for the same request, since it decides who waits. */
    public void addWork(int units) {
        work = (int) Math.min(Integer.MAX_VALUE, (long) work + Require.atLeast("work", units, 0));
    }

    /** Says how far the waypoints get. {@code NONE} drops them; the others need at least one. */
    public void finish(PathStatus status) {
        if (Require.notNull("status", status) == PathStatus.NONE) {
            size = 0;
            length = 0;
        } else if (size == 0) {
            throw new IllegalStateException("a " + Text.words(status) + " path needs a waypoint: add its start first");
        }
        this.status = status;
    }

    /** Copies another path. */
    public NavPath set(NavPath other) {
        if (coordinates.length < 3 * other.size) {
            coordinates = new double[other.coordinates.length];
        }
        System.arraycopy(other.coordinates, 0, coordinates, 0, 3 * other.size);
        size = other.size;
        length = other.length;
        work = other.work;
        status = other.status;
        return this;
    }

    /** Such as {@code complete: (1, 1) (4, 2.5)}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(Text.words(status));
        for (int i = 0; i < size; i++) {
            text.append(i == 0 ? ": " : " ").append(waypoint(i, new Vec()));
        }
        return text.toString();
    }
}
