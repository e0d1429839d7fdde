package dev.vigil.perception.internal.memory;

import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.perception.internal.sense.Percept;
import java.util.Arrays;

/**
 * Where the targets of plain sight were in the last three updates. An entry for an actor that is still in plain sight has
 * no percept of its own, and so costs nothing to keep current: it is read from here.
 */
public final class SightingHistory {
    private static final class Sample {
        /** Three numbers for each target. */
        double[] positions = {};

        long time;
    }

    private final TargetTable targets;
    private final Vec scratch = new Vec();
    private Sample latest = new Sample();
    private Sample previous = new Sample();
    private Sample oldest = new Sample();

    SightingHistory(TargetTable targets) {
        this.targets = targets;
    }

    public void beginUpdate(long now) {
        Sample reused = oldest;
        oldest = previous;
        previous = latest;
        latest = reused;
        latest.time = now;
    }

    public void note(int target, double x, double y, double z) {
        write(latest, target, x, y, z);
    }

    private void write(Sample sample, int target, double x, double y, double z) {
        if (3 * target >= sample.positions.length) {
            sample.positions = Arrays.copyOf(sample.positions, 3 * targets.capacity());
        }
        sample.positions[3 * target] = x;
        sample.positions[3 * target + 1] = y;
        sample.positions[3 * target + 2] = z;
    }

    /**
     * What an observer saw of a target in the latest update.
     *
     * @param seenSince when it came into that observer's sight; earlier poses must not show in the velocity
     */
    public Percept latest(int target, long seenSince, Percept out) {
        return read(latest, previous, target, seenSince, out);
    }

    /** As {@link #latest}, for the update before. */
    public Percept previous(int target, long seenSince, Percept out) {
        return read(previous, oldest, target, seenSince, out);
    }

    private Percept read(Sample sample, Sample earlier, int target, long seenSince, Percept out) {
        out.set(position(sample, target), sample.time, 1, null);
        if (seenSince < sample.time) {
            out.deriveVelocity(position(earlier, target), earlier.time);
        }
        return out;
    }

    long latestTime() {
        return latest.time;
    }

    private Vec position(Sample sample, int target) {
        double[] from = sample.positions;
        return scratch.set(from[3 * target], from[3 * target + 1], from[3 * target + 2]);
    }

    /** Writes the pose before, from which the velocity of an actor in sight is worked out. */
    void savePrevious(int target, SnapshotWriter out) {
        out.writeVec(position(previous, target));
        out.writeLong(previous.time);
    }

    void restoreLatest(int target, Vec at, long time) {
        write(latest, target, at.x, at.y, at.z);
        latest.time = time;
    }

    void restorePrevious(int target, Vec at, long time) {
        write(previous, target, at.x, at.y, at.z);
        previous.time = time;
    }
}
