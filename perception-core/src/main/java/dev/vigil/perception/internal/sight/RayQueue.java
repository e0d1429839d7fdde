package dev.vigil.perception.internal.sight;

import dev.vigil.agent.internal.util.Capacity;
import dev.vigil.perception.internal.list.IntHeap;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseOptions;
import java.util.Arrays;

/**
 * Casts the rays of the pairs that have passed every other test. Under a cap, half of the rays go to the pairs that have
 * waited longest, which bounds every wait; the rest go by wait over distance, which serves near pairs more often.
 */
final class RayQueue {
    private final MemoryStore store;
    private final SenseOptions options;
    private final Eye eye;
    private final SightingCache sightings;
    private final SightFailures failures;
    private final IntList.Order oldestFirst = this::isOlder;
    private final IntList.Order mostUrgentFirst = this::isMoreUrgent;
    private IntHeap heap = new IntHeap();

    // Of each waiting pair. Packed, since ordering them compares each many times.
    private SightPair[] pairs = {};
    private int[] channels = {};
    private int[] waits = {};
    private double[] distancesSquared = {};
    private int count;

    /** No fewer rays than the waiting pairs could use. */
    private long demand;

    RayQueue(MemoryStore store, SenseOptions options, Eye eye, SightingCache sightings, SightFailures failures) {
        this.store = store;
        this.options = options;
        this.eye = eye;
        this.sightings = sightings;
        this.failures = failures;
    }

    /** Answers at once or in {@link #serve}. The eye is aimed for this observer. */
    void ask(int channel, SightSettings sight, SightPair pair, double distanceSquared) {
        if (!eye.castsRays(sight)) {
            answer(pair, true);
        } else if (options.rayBudget == SenseOptions.NO_CAP) {
            cast(channel, sight, pair, SenseOptions.NO_CAP);
        } else {
            pair.waited += pair.waited < Integer.MAX_VALUE ? 1 : 0;
            if (count == waits.length) {
                resize(Capacity.forRows(count + 1));
            }
            pairs[count] = pair;
            channels[count] = channel;
            waits[count] = pair.waited;
            distancesSquared[count++] = distanceSquared;
            demand += Integer.bitCount(pair.points);
        }
    }

    private void resize(int capacity) {
        pairs = Arrays.copyOf(pairs, capacity);
        channels = Arrays.copyOf(channels, capacity);
        waits = Arrays.copyOf(waits, capacity);
        distancesSquared = Arrays.copyOf(distancesSquared, capacity);
    }

    void serve() {
        int cap = options.rayBudget;
        if (demand <= cap) {
            for (int request = 0; request < count; request++) {
                serve(request, cap);
            }
        } else {
            int left = serve(oldestFirst, cap - cap / 2);
            serve(mostUrgentFirst, left + cap / 2);
        }
        count = 0;
        demand = 0;
    }

    /** Returns how many of the rays are left. */
    private int serve(IntList.Order order, int rays) {
        heap.clear();
        for (int request = 0; rays > 0 && request < count; request++) {
            if (waits[request] > 0) {
                heap.add(request);
            }
        }
        heap.arrange(order);
        int left = rays;
        while (left > 0 && !heap.isEmpty()) {
            left -= serve(heap.take(order), left);
        }
        return left;
    }

    private int serve(int request, int rays) {
        SightPair pair = pairs[request];
        int channel = channels[request];
        SightSettings sight = (SightSettings) store.channels.settings(channel);
        eye.aim(store.channels.owner(channel), sight);
        int used = cast(channel, sight, pair, rays);
        waits[request] = pair.waited;
        return used;
    }

    private boolean isOlder(int a, int b) {
        if (waits[a] != waits[b]) {
            return waits[a] > waits[b];
        }
        return distancesSquared[a] != distancesSquared[b] ? distancesSquared[a] < distancesSquared[b] : a < b;
    }

    private boolean isMoreUrgent(int a, int b) {
        double mine = (double) waits[a] * waits[a] * distancesSquared[b];
        double theirs = (double) waits[b] * waits[b] * distancesSquared[a];
        return mine != theirs ? mine > theirs : a < b;
    }

    /** Returns how many rays it used. A test that runs out of them goes on where it stopped. */
    private int cast(int channel, SightSettings sight, SightPair pair, int rays) {
        int used = 0;
        for (int untried = pair.points & ~pair.tried; untried != 0; untried &= untried - 1) {
            if (used == rays) {
                return used;
            }
            used++;
            if (!isBlocked(channel, sight, pair.target, Integer.numberOfTrailingZeros(untried))) {
                answer(pair, true);
                return used;
            }
            pair.tried |= Integer.lowestOneBit(untried);
        }
        answer(pair, false);
        return used;
    }

    private boolean isBlocked(int channel, SightSettings sight, int target, int point) {
        try {
            eye.focus(sight, target, point);
            return eye.isBlocked(sight, target);
        } catch (Throwable thrown) {
            failures.note(store.channels.owner(channel), thrown);
            return true;
        }
    }

    private void answer(SightPair pair, boolean clear) {
        if (clear && pair.points != 0) {
            int earlier = pair.line == SightPair.Line.CLEAR ? pair.glimpse : PerceptPool.NONE;
            pair.glimpse = store.percepts.swap(pair.glimpse, sightings.sighting(pair.target, earlier));
        }
        pair.line = clear ? SightPair.Line.CLEAR : SightPair.Line.BLOCKED;
        pair.waited = 0;
        pair.tried = 0;
    }

    void compact() {
        resize(0);
        heap = new IntHeap();
    }
}
