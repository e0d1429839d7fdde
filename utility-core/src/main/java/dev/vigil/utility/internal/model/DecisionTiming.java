package dev.vigil.utility.internal.model;

import dev.vigil.agent.Facts;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Hashing;
import java.util.List;

/**
 * When a brain that runs as a behavior decides, and when it ends. Times are in ticks.
 *
 * @param interval 0 for every think, or {@link Ticks#NEVER}
 * @param retry for how long a choice that has failed is passed over
 * @param backsOff whether that time grows while retries keep failing
 */
public record DecisionTiming(
        long interval,
        List<GameTag> events,
        long retry,
        boolean backsOff,
        boolean endsWithAction,
        boolean waitsForAction) {
    /** An agent's first beat after now, for an interval above 0. Agents' beats are spread over the interval, so that a crowd causes no spike. */
    public long nextBeat(Facts<?> facts) {
        if (interval == Ticks.NEVER) {
            return interval;
        }
        long now = facts.world().exactTime();
        long phase = (long) (Hashing.unit(facts.agent().id() * Hashing.GOLDEN) * (double) interval);
        return Ticks.after(now, interval - Math.floorMod(now - phase, interval));
    }
}
