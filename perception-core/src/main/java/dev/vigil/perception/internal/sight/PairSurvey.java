package dev.vigil.perception.internal.sight;

import dev.vigil.agent.Space;
import dev.vigil.perception.Loss;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.shape.Offset;
import dev.vigil.perception.internal.shape.ZoneAxes;
import dev.vigil.perception.internal.shape.ZoneSettings;
import java.util.List;

/**
 * Makes the tests that need no ray, for the observers that keep pairs. All of them go before any ray under a cap, so that
 * the rays can go to the pairs that need them most. Memory does not change until {@link Awareness} concludes.
 */
final class PairSurvey {
    private static final double IN_NO_ZONE = -1;

    private final MemoryStore store;
    private final PairTable pairs;
    private final AppearanceTable appearances;
    private final TargetSearch search;
    private final Eye eye;
    private final RayQueue rays;
    private final SightFailures failures;
    private final IntList candidates = new IntList();
    private final ZoneAxes axes = new ZoneAxes();

    PairSurvey(
            MemoryStore store,
            PairTable pairs,
            AppearanceTable appearances,
            TargetSearch search,
            Eye eye,
            RayQueue rays,
            SightFailures failures) {
        this.store = store;
        this.pairs = pairs;
        this.appearances = appearances;
        this.search = search;
        this.eye = eye;
        this.rays = rays;
        this.failures = failures;
    }

    void survey(int channel, int row, SightSettings sight) {
        eye.aim(row, sight);

        search.find(eye, sight, candidates);
        pairUp(channel, row);
        if (pairs.first(row) != null) {
            axes.turnTo(eye.facing);
        }
        for (SightPair pair = pairs.first(row); pair != null; pair = pair.next) {
            double distanceSquared = 0;
            try {
                pair.loss = eye.rulesOut(sight, pair.target);
                distanceSquared = pair.loss == null ? screen(channel, sight, pair) : 0;
            } catch (Throwable thrown) {
                failures.note(row, thrown);
                pair.loss = Loss.OUT_OF_VIEW;
            }
            if (pair.loss == null) {
                rays.ask(channel, sight, pair, distanceSquared);
            } else {
                pair.leaveZones();
            }
        }
    }

    /** Makes sure of a pair for each candidate, and for each actor in sight. */
    private void pairUp(int channel, int row) {
        for (int entry = store.channels.start(channel); entry < store.channels.end(channel); entry++) {
            if (store.entries.isHeld(entry)) {
                candidates.add(store.entries.target(entry));
            }
        }
        candidates.sort(store.targets.byId);
        SightPair before = null;
        for (int i = 0; i < candidates.size; i++) {
            int target = candidates.items[i];
            SightPair pair = pairs.after(row, before);
            while (pair != null && store.targets.precedes(pair.target, target)) {
                before = pair;
                pair = pair.next;
            }
            if ((pair == null || pair.target != target) && store.targets.slot(target) != store.memories.slot(row)) {
                pairs.insert(row, before, target);
            }
        }
    }

    /** Tests each point against the zones, and returns the squared distance of the nearest that passes. */
    private double screen(int channel, SightSettings sight, SightPair pair) {
        int target = pair.target;
        boolean seen = store.channels.isHolding(channel, target);
        double visibility = sight.acuity.heedsVisibility() ? appearances.visibility(target) : 1;
        Loss reason = Loss.OUT_OF_RANGE;
        pair.points = 0;
        pair.rate = 0;
        double nearest = Double.MAX_VALUE;
        for (int i = 0, count = eye.pointCount(target); i < count; i++) {
            double squared = eye.focus(sight, target, i);
            double rate = rateInZones(sight, seen, visibility, squared);
            if (rate == IN_NO_ZONE) {
                reason = squared > sight.cone.loseRangeSquared ? reason : Eye.further(reason, Loss.OUT_OF_VIEW);
            } else if (rate == 0 || eye.isFooled(sight, target, squared)) {
                reason = Loss.HIDDEN;
            } else {
                pair.points |= 1 << i;
                pair.rate = Math.max(pair.rate, rate);
                nearest = Math.min(nearest, squared);
            }
        }
        pair.loss = pair.points == 0 ? reason : null;
        return nearest;
    }

    /** The highest rate of the zones that hold the point in focus. */
    private double rateInZones(SightSettings sight, boolean seen, double visibility, double squared) {
        Space space = store.world.space();
        double forward = eye.toPoint.dot(axes.forward);
        double side = eye.toPoint.dot(axes.side);
        double up = eye.toPoint.dot(axes.up);
        double best = IN_NO_ZONE;
        List<ZoneSettings> zones = sight.field.zones();
        for (int i = 0; i < zones.size(); i++) {
            ZoneSettings zone = zones.get(i);
            Offset offset = zone.offset();
            double above = space == Space.XY ? 0 : up - offset.height();
            if ((seen || !zone.onlyKeeps())
                    && zone.volume().contains(forward - offset.forward(), side - offset.side(), above)) {
                double rate = seen ? Double.POSITIVE_INFINITY : zone.rate(squared, space);
                if (rate == Double.POSITIVE_INFINITY) {
                    return rate;
                }
                best = Math.max(best, rate * visibility);
            }
        }
        return best;
    }
}
