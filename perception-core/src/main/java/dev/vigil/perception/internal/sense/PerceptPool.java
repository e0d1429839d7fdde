package dev.vigil.perception.internal.sense;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Capacity;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The percepts that a world's agents remember, packed under small numbers. A stored percept never changes, so all who heard
 * one noise share one, and it is reused once the last holder has let go. The strength differs for each of them, and is not
 * kept here.
 */
public final class PerceptPool {
    /** Nothing perceived: at the origin, at time 0. It need not be held. */
    public static final int NONE = 0;

    private static final int ROW = 7;
    private static final int VELOCITY = 3;
    private static final int TIME = 6;

    /** A bit for each number. They are handed out in a circle, so that percepts which expire together lie together. */
    private long[] free = {};

    /** The word of {@link #free} at which the search for a number starts. */
    private int cursor;

    /** Doubles are kept as their bits, so that a row lies together. */
    private long[] rows = new long[ROW];

    private @Nullable GameTag[] tags = new GameTag[1];

    private int[] holders = new int[1];
    private int inUse;

    public PerceptPool() {}

    /** Stores a copy, which the caller holds. */
    public int add(Percept percept) {
        int number = takeNumber();
        write(ROW * number, percept.position);
        write(ROW * number + VELOCITY, percept.velocity);
        rows[ROW * number + TIME] = percept.time;
        tags[number] = percept.tag;
        holders[number] = 1;
        return number;
    }

    /** As {@link #add}, but {@link #NONE} for one that holds nothing. */
    public int addUnlessEmpty(Percept percept) {
        return percept.time == 0 ? NONE : add(percept);
    }

    private int takeNumber() {
        // The room to spare keeps the search short.
        if (++inUse >= holders.length - holders.length / 32 - 1) {
            resize(Capacity.forRows(holders.length));
        }
        while (free[cursor] == 0) {
            cursor = cursor + 1 == free.length ? 0 : cursor + 1;
        }
        long bits = free[cursor];
        free[cursor] = bits & (bits - 1);
        return cursor * Long.SIZE + Long.numberOfTrailingZeros(bits);
    }

    /** No number from {@code least} on is in use. */
    private void resize(int least) {
        free = new long[least / Long.SIZE + 1];
        cursor = 0;
        int capacity = Long.SIZE * free.length;
        rows = Arrays.copyOf(rows, ROW * capacity);
        tags = Arrays.copyOf(tags, capacity);
        holders = Arrays.copyOf(holders, capacity);
        for (int number = NONE + 1; number < capacity; number++) {
            free[number / Long.SIZE] |= holders[number] == 0 ? 1L << number : 0;
        }
    }

    private void write(int at, Vec value) {
        rows[at] = Double.doubleToRawLongBits(value.x);
        rows[at + 1] = Double.doubleToRawLongBits(value.y);
        rows[at + 2] = Double.doubleToRawLongBits(value.z);
    }

    public int hold(int number) {
        if (number != NONE) {
            holders[number]++;
        }
        return number;
    }

    public void release(int number) {
        if (number != NONE && --holders[number] == 0) {
            free[number / Long.SIZE] |= 1L << number;
            inUse--;
        }
    }

    /** Holds one in place of another, and returns it. */
    public int swap(int held, int wanted) {
        hold(wanted);
        release(held);
        return wanted;
    }

    public long time(int number) {
        return rows[ROW * number + TIME];
    }

    public Vec position(int number, Vec out) {
        return read(ROW * number, out);
    }

    private Vec velocity(int number, Vec out) {
        return read(ROW * number + VELOCITY, out);
    }

    /** Whether it has the same time, position and velocity, bit for bit. */
    public boolean isLike(int number, Percept percept) {
        return time(number) == percept.time
                && holds(ROW * number, percept.position)
                && holds(ROW * number + VELOCITY, percept.velocity);
    }

    private boolean holds(int at, Vec value) {
        return rows[at] == Double.doubleToRawLongBits(value.x)
                && rows[at + 1] == Double.doubleToRawLongBits(value.y)
                && rows[at + 2] == Double.doubleToRawLongBits(value.z);
    }

    public Percept read(int number, double strength, Percept out) {
        velocity(number, out.velocity);
        out.time = time(number);
        return readForEvent(number, strength, out);
    }

    /** Leaves out the velocity and the time, which an event does not carry. */
    public Percept readForEvent(int number, double strength, Percept out) {
        position(number, out.position);
        out.strength = strength;
        out.tag = tags[number];
        return out;
    }

    private Vec read(int at, Vec out) {
        return out.set(
                Double.longBitsToDouble(rows[at]),
                Double.longBitsToDouble(rows[at + 1]),
                Double.longBitsToDouble(rows[at + 2]));
    }

    /** How many are held. */
    public int size() {
        return inUse;
    }

    public void clear() {
        Arrays.fill(holders, 0);
        inUse = 0;
        resize(holders.length - 1);
    }

    /** Closes the gaps. Every holder must replace its number by what the result gives for it. */
    public IntUnaryOperator compact() {
        int[] moved = new int[holders.length];
        int kept = 1;
        for (int number = 1; number < holders.length; number++) {
            if (holders[number] > 0) {
                System.arraycopy(rows, ROW * number, rows, ROW * kept, ROW);
                tags[kept] = tags[number];
                holders[kept] = holders[number];

                moved[number] = kept++;
            }
        }
        Arrays.fill(holders, kept, holders.length, 0);
        resize(Capacity.forRows(kept));
        return number -> moved[number];
    }
}
