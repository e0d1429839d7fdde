package dev.vigil.perception.internal.memory;

import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** What an agent remembers that is about no actor: its last noise, and where a glimpse last began or ended. */
public final class ClueTable {
    private final PerceptPool percepts;
    private int[] noises = {};
    private double[] levels = {};
    private int[] glimpses = {};

    ClueTable(PerceptPool percepts) {
        this.percepts = percepts;
    }

    void makeRoom(int rows) {
        if (noises.length < rows) {
            noises = Arrays.copyOf(noises, rows);
            levels = Arrays.copyOf(levels, rows);
            glimpses = Arrays.copyOf(glimpses, rows);
        }
    }

    /** A number in the {@link PerceptPool}. */
    public int noise(int row) {
        return noises[row];
    }

    /** Its time is 0 until something has been heard. */
    public Percept readNoise(int row, Percept out) {
        return percepts.read(noises[row], levels[row], out);
    }

    public void setNoise(int row, int percept, double level) {
        noises[row] = percepts.swap(noises[row], percept);
        levels[row] = level;
    }

    /** A number in the {@link PerceptPool}. */
    public int glimpse(int row) {
        return glimpses[row];
    }

    public void setGlimpse(int row, int percept) {
        glimpses[row] = percepts.swap(glimpses[row], percept);
    }

    public void forget(int row) {
        setNoise(row, PerceptPool.NONE, 0);
        setGlimpse(row, PerceptPool.NONE);
    }

    void clear() {
        Arrays.fill(noises, PerceptPool.NONE);
        Arrays.fill(levels, 0);
        Arrays.fill(glimpses, PerceptPool.NONE);
    }

    void compact(IntUnaryOperator movedPercepts) {
        Arrays.setAll(noises, row -> movedPercepts.applyAsInt(noises[row]));
        Arrays.setAll(glimpses, row -> movedPercepts.applyAsInt(glimpses[row]));
    }
}
