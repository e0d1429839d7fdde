package dev.vigil.perception;

import dev.vigil.agent.Space;
import dev.vigil.agent.internal.WorldInternals;
import dev.vigil.agent.internal.space.PoseTable;
import java.util.Arrays;

/**
 * Finds which noises are in range of a block of listeners, from packed positions alone. Its lists grow by arithmetic,
 * since a branch for each listener or noise would be a coin toss.
 */
final class Earshot {
    /** Few enough for the lists to stay in the nearest cache. */
    static final int BLOCK = 128;

    // The pairs in range, by listener, and for each listener in the order in which the noises were emitted.
    int size;
    int[] listeners = new int[BLOCK];
    int[] noises = new int[BLOCK];
    double[] squaredDistances = new double[BLOCK];

    private final Ears ears;
    private final double[] positions = new double[3 * BLOCK];

    // The places in the block whose cell has a noise, and how far each has come in the cell's chain.
    private final int[] candidates = new int[BLOCK];
    private final int[] links = new int[BLOCK];

    Earshot(Ears ears) {
        this.ears = ears;
    }

    /** Replaces the pairs with those of the block that starts at this listener. The grids hold the noises. */
    void search(WorldInternals world, Space space, int first, double[] noisePlaces) {
        int count = Math.min(BLOCK, ears.count - first);
        PoseTable poses = world.poses();
        for (int i = 0; i < count; i++) {
            int slot = poses.slotOf(ears.actors[first + i]);
            boolean placed = slot != PoseTable.NONE && poses.isPlaced(slot);
            positions[3 * i] = placed ? poses.x(slot) : Double.NaN;
            positions[3 * i + 1] = placed ? poses.y(slot) : 0;
            positions[3 * i + 2] = placed ? poses.z(slot) : 0;
        }
        walkChains(first, findCandidates(first, count, space == Space.Y_UP ? 2 : 1), noisePlaces);
    }

    private int findCandidates(int first, int count, int secondAxis) {
        int found = 0;
        for (int i = 0; i < count; ) {
            NoiseGrid grid = ears.gridOf[first + i];
            for (int end = ears.grids.size() == 1 ? count : i + 1; i < end; i++) {
                int link = grid.first(positions[3 * i], positions[3 * i + secondAxis]);
                candidates[found] = i;
                links[found] = link;
                found += -link >>> 31;
            }
        }
        return found;
    }

    private void walkChains(int first, int count, double[] noisePlaces) {
        int found = 0;
        for (int i = 0; i < count; ) {
            int at = candidates[i];
            int listener = first + at;
            NoiseGrid grid = ears.gridOf[listener];
            int noise = grid.noise(links[i]);
            double dx = noisePlaces[3 * noise] - positions[3 * at];
            double dy = noisePlaces[3 * noise + 1] - positions[3 * at + 1];
            double dz = noisePlaces[3 * noise + 2] - positions[3 * at + 2];
            double squared = dx * dx + dy * dy + dz * dz;
            if (found == listeners.length) {
                grow();
            }
            listeners[found] = listener;
            noises[found] = noise;
            squaredDistances[found] = squared;
            int inRange = (int) (~Double.doubleToRawLongBits(ears.rangesSquared[listener] - squared) >>> 63);
            found += Double.isNaN(dx) ? 0 : inRange;
            int next = grid.next(links[i]);
            links[i] = next;
            // On to the next candidate at the end of a chain.
            i += (next - 1) >>> 31;
        }
        size = found;
    }

    private void grow() {
        listeners = Arrays.copyOf(listeners, 2 * listeners.length);
        noises = Arrays.copyOf(noises, listeners.length);
        squaredDistances = Arrays.copyOf(squaredDistances, listeners.length);
    }
}
