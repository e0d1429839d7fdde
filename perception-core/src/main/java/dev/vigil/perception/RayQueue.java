package dev.vigil.perception;

import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Casts the rays of the pairs that have passed every other test. Under a cap, half of the rays go to the pairs that have
 * waited longest, which bounds every wait; the rest go by wait over distance, which serves near pairs more often.
 */
final class RayQueue {
    static final int NO_CAP = Integer.MAX_VALUE;

    int cap = NO_CAP;

    private final Bodies bodies;
    private final Eye eye;
    private List<Gaze> gazes = new ArrayList<>();
    private List<Pair> pairs = new ArrayList<>();
    private IntHeap heap = new IntHeap();
    private final IntList.Order oldestFirst = this::isOlder;
    private final IntList.Order mostUrgentFirst = this::isMoreUrgent;
    // Of each waiting pair. Packed, since ordering them compares each many times.
    private int[] waits = new int[16];
    private double[] distancesSquared = new double[16];

    private final Vec earlier = new Vec();

    /** No fewer rays than the waiting pairs could use. */
    private long demand;

    RayQueue(Bodies bodies, Eye eye) {
        this.bodies = bodies;
        this.eye = eye;
    }

    boolean isCapped() {
        return cap != NO_CAP;
    }

    void compact() {
        gazes = new ArrayList<>();
        pairs = new ArrayList<>();
        heap = new IntHeap();
        waits = new int[16];
        distancesSquared = new double[16];
    }

    /** Answers at once or in {@link #serve}. The eye is aimed for this observer. */
    void ask(Gaze gaze, Pair pair, long now) {
        if (!eye.castsRays(gaze.sight())) {
            answer(pair, true, now);
        } else if (!isCapped()) {
            cast(gaze, pair, NO_CAP, now);
        } else {
            pair.waited += pair.waited < Integer.MAX_VALUE ? 1 : 0;
            if (pairs.size() == waits.length) {
                waits = Arrays.copyOf(waits, 2 * waits.length);
                distancesSquared = Arrays.copyOf(distancesSquared, waits.length);
            }
            waits[pairs.size()] = pair.waited;
            distancesSquared[pairs.size()] = pair.distanceSquared;
            gazes.add(gaze);
            pairs.add(pair);
            demand += Integer.bitCount(pair.points);
        }
    }

    void serve(long now) {
        if (demand <= cap) {
            for (int i = 0; i < pairs.size(); i++) {
                serve(i, cap, now);
            }
        } else {
            int left = serve(oldestFirst, cap - cap / 2, now);
            serve(mostUrgentFirst, left + cap / 2, now);
        }
        gazes.clear();
        pairs.clear();
        demand = 0;
    }

    /** Returns how many of the rays are left. */
    private int serve(IntList.Order order, int rays, long now) {
        heap.clear();
        for (int i = 0; rays > 0 && i < pairs.size(); i++) {
            if (waits[i] > 0) {
                heap.add(i);
            }
        }
        heap.arrange(order);
        int left = rays;
        while (left > 0 && !heap.isEmpty()) {
            left -= serve(heap.take(order), left, now);
        }
        return left;
    }

    private int serve(int request, int rays, long now) {
        Gaze gaze = gazes.get(request);
        eye.aim(gaze.channel.self, gaze.sight());
        int used = cast(gaze, pairs.get(request), rays, now);
        waits[request] = pairs.get(request).waited;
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
    private int cast(Gaze gaze, Pair pair, int rays, long now) {
        int used = 0;
        for (int untried = pair.points & ~pair.tried; untried != 0; untried &= untried - 1) {
            if (used == rays) {
                return used;
            }
            used++;
            if (!isBlocked(gaze, pair, Integer.numberOfTrailingZeros(untried))) {
                answer(pair, true, now);
                return used;
            }
            pair.tried |= Integer.lowestOneBit(untried);
        }
        answer(pair, false, now);
        return used;
    }

    private boolean isBlocked(Gaze gaze, Pair pair, int point) {
        try {
            eye.focus(gaze.sight(), pair.body, point);
            return eye.isBlocked(gaze.channel, gaze.sight(), pair.body);
        } catch (Throwable thrown) {
            gaze.failure = thrown;
            return true;
        }
    }

    private void answer(Pair pair, boolean clear, long now) {
        if (clear) {
            long then = pair.glimpse.time;
            earlier.set(pair.glimpse.position);
            bodies.sighting(pair.body, 0, now, pair.glimpse);
            if (pair.line == Pair.Line.CLEAR && then < now) {
                pair.glimpse.deriveVelocity(earlier, then);
            }
        }
        pair.line = clear ? Pair.Line.CLEAR : Pair.Line.BLOCKED;
        pair.waited = 0;
        pair.tried = 0;
    }
}
