package dev.vigil.perception.internal.memory;

import dev.vigil.agent.internal.Capacity;
import dev.vigil.perception.internal.list.Columns;
import dev.vigil.perception.internal.sense.PerceptPool;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * What one channel last perceived of one actor, under a number that does not change. The records of each actor are chained,
 * which makes this the index of who knows whom: a removal or a change of side visits only those.
 */
public final class RecordTable {
    public static final int NONE = -1;

    private static final int ROW = 4;
    private static final int CHANNEL = 0;
    private static final int PERCEPT = 1;
    private static final int PREVIOUS = 2;
    private static final int NEXT = 3;

    private final PerceptPool percepts;
    private final TargetTable targets;

    private int[] rows = {};
    private double[] strengths = {};
    private int[] firstOfTarget = {};

    /** The unused records are chained too. */
    private int firstFree = NONE;

    private int limit;

    RecordTable(PerceptPool percepts, TargetTable targets) {
        this.percepts = percepts;
        this.targets = targets;
    }

    /** A record with no percept. */
    public int add(int channel, int target) {
        int record = firstFree;
        if (record != NONE) {
            firstFree = next(record);
        } else if ((record = limit++) == strengths.length) {
            resize(Capacity.forRows(limit));
        }
        if (target >= firstOfTarget.length) {
            firstOfTarget = Columns.grown(firstOfTarget, targets.capacity(), NONE);
        }
        int next = firstOfTarget[target];
        rows[ROW * record + CHANNEL] = channel;
        rows[ROW * record + PERCEPT] = PerceptPool.NONE;
        rows[ROW * record + PREVIOUS] = NONE;
        rows[ROW * record + NEXT] = next;
        if (next != NONE) {
            rows[ROW * next + PREVIOUS] = record;
        }
        firstOfTarget[target] = record;
        return record;
    }

    private void resize(int capacity) {
        rows = Arrays.copyOf(rows, ROW * capacity);
        strengths = Arrays.copyOf(strengths, capacity);
    }

    public void remove(int record, int target) {
        percepts.release(percept(record));
        int previous = rows[ROW * record + PREVIOUS];
        int next = next(record);
        if (previous == NONE) {
            firstOfTarget[target] = next;
        } else {
            rows[ROW * previous + NEXT] = next;
        }
        if (next != NONE) {
            rows[ROW * next + PREVIOUS] = previous;
        }
        rows[ROW * record + CHANNEL] = NONE;
        rows[ROW * record + NEXT] = firstFree;
        firstFree = record;
    }

    /** The record takes a hold of its own on the percept. */
    public void store(int record, int percept, double strength) {
        rows[ROW * record + PERCEPT] = percepts.swap(percept(record), percept);
        strengths[record] = strength;
    }

    public int percept(int record) {
        return rows[ROW * record + PERCEPT];
    }

    public double strength(int record) {
        return strengths[record];
    }

    public int channel(int record) {
        return rows[ROW * record + CHANNEL];
    }

    /** Starts a walk over an actor's records, in an order that must not show in any result. */
    public int firstOf(int target) {
        return target < firstOfTarget.length ? firstOfTarget[target] : NONE;
    }

    public int next(int record) {
        return rows[ROW * record + NEXT];
    }

    void clear() {
        Arrays.fill(firstOfTarget, NONE);
        firstFree = NONE;
        limit = 0;
    }

    /** Closes the gaps. Every owner must replace its number by what the result gives for it. */
    IntUnaryOperator compact(IntUnaryOperator movedPercepts) {
        int[] places = new int[limit];
        int kept = 0;
        for (int record = 0; record < limit; record++) {
            if (channel(record) != NONE) {
                System.arraycopy(rows, ROW * record, rows, ROW * kept, ROW);
                strengths[kept] = strengths[record];
                places[record] = kept++;
            }
        }
        IntUnaryOperator moved = record -> record == NONE ? NONE : places[record];
        for (int at = 0; at < ROW * kept; at += ROW) {
            rows[at + PERCEPT] = movedPercepts.applyAsInt(rows[at + PERCEPT]);
            rows[at + PREVIOUS] = moved.applyAsInt(rows[at + PREVIOUS]);
            rows[at + NEXT] = moved.applyAsInt(rows[at + NEXT]);
        }
        Arrays.setAll(firstOfTarget, target -> moved.applyAsInt(firstOfTarget[target]));
        firstFree = NONE;
        limit = kept;
        resize(Capacity.forRows(kept));
        return moved;
    }
}
