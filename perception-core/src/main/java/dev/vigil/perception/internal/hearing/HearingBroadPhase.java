package dev.vigil.perception.internal.hearing;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.shape.Cone;
import java.util.Arrays;

/**
 * Searches from each noise for the listeners in range. It gives the pairs by listener, and for each listener in the order in
 * which the noises were emitted.
 */
final class HearingBroadPhase {
    private static final int END = -1;

    /** A group this small is quicker to go through than to search for. */
    private static final int FEW = 16;

    private final PoseTable poses;
    private final Space space;
    private final ListenerTable listeners;
    private final SlotList near = new SlotList();
    private final Vec at = new Vec();

    /** A bit for each listener that has a pair. */
    private long[] reached = {};

    /** By listener that has been reached. */
    private int[] firstPairs = {};

    // By pair.
    private int[] nextPairs = {};
    private int[] noises = {};
    private double[] distancesSquared = {};
    private int count;

    /** What is done with each pair. */
    interface Receiver {
        void inRange(int listener, int noise, double distance);
    }

    HearingBroadPhase(MemoryStore store, ListenerTable listeners) {
        this.listeners = listeners;
        poses = store.poses;
        space = store.world.space();
    }

    /** @param evenTooQuiet whether to give the pairs in range that are surely under the threshold */
    void search(NoiseQueue sounding, boolean evenTooQuiet) {
        if (firstPairs.length < listeners.count()) {
            firstPairs = new int[Capacity.forRows(listeners.count())];
            reached = new long[firstPairs.length / Long.SIZE + 1];
        }
        count = 0;
        for (int i = 0; i < listeners.groups.size(); i++) {
            search(sounding, listeners.groups.get(i), evenTooQuiet);
        }
    }

    private void search(NoiseQueue sounding, ListenerTable.Group group, boolean evenTooQuiet) {
        boolean searches = group.members.size > FEW;
        NoiseSettings kind = null;
        double radius = 0;
        // Last first, since each pair goes to the front of its listener's chain.
        for (int noise = sounding.size() - 1; noise >= 0; noise--) {
            sounding.place(noise, at);
            if (!searches) {
                for (int i = 0; i < group.members.size; i++) {
                    int listener = group.members.items[i];
                    if (poses.isPlaced(listeners.slot(listener))) {
                        test(listener, listeners.slot(listener), noise);
                    }
                }
                continue;
            }
            if (sounding.noise(noise) != kind) {
                kind = sounding.noise(noise);
                double carry = evenTooQuiet ? Double.MAX_VALUE : kind.carry(group.lowestThreshold);
                radius = Math.min(Cone.padded(Math.min(group.longestRange, carry)), Double.MAX_VALUE);
            }
            poses.index().findCenters(space.u(at), space.v(at), radius, near);
            for (int i = 0; i < near.size(); i++) {
                int listener = listeners.at(near.get(i), group);
                if (listener != ListenerTable.NONE) {
                    test(listener, near.get(i), noise);
                }
            }
            // A range that takes in more actors than the group has members is not worth a search.
            searches = near.size() <= group.members.size;
        }
    }

    private void test(int listener, int slot, int noise) {
        double dx = at.x - poses.x(slot);
        double dy = at.y - poses.y(slot);
        double dz = at.z - poses.z(slot);
        double squared = dx * dx + dy * dy + dz * dz;
        if (squared > Cone.inclusiveSquare(listeners.hearing(listener).range())) {
            return;
        }
        if (count == noises.length) {
            resize(Capacity.forRows(2 * count));
        }
        long bit = 1L << listener;
        nextPairs[count] = (reached[listener / Long.SIZE] & bit) == 0 ? END : firstPairs[listener];
        reached[listener / Long.SIZE] |= bit;
        firstPairs[listener] = count;
        noises[count] = noise;
        distancesSquared[count++] = squared;
    }

    private void resize(int capacity) {
        nextPairs = Arrays.copyOf(nextPairs, capacity);
        noises = Arrays.copyOf(noises, capacity);
        distancesSquared = Arrays.copyOf(distancesSquared, capacity);
    }

    /** Hands over what the search found. */
    void drain(Receiver receiver) {
        for (int word = 0; word < reached.length; word++) {
            for (long bits = reached[word]; bits != 0; bits &= bits - 1) {
                int listener = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                for (int pair = firstPairs[listener]; pair != END; pair = nextPairs[pair]) {
                    receiver.inRange(listener, noises[pair], Math.sqrt(distancesSquared[pair]));
                }
            }
            reached[word] = 0;
        }
    }

    void compact() {
        resize(0);
    }
}
