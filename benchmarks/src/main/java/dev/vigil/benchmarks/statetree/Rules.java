package dev.vigil.benchmarks.statetree;

import dev.vigil.agent.AiRandom;

/**
 * What the contestants share. Seeing leads to Chase from anywhere; a noise leads from Patrol to Investigate; 30 updates
 * unseen lead from Chase to Investigate; 60 updates lead from there to Patrol.
 */
final class Rules {
    static final int AGENTS = 10_000;
    static final int EVENTS_PER_UPDATE = AGENTS / 100;
    static final int CHASE_UPDATES = 30;
    static final int INVESTIGATE_UPDATES = 60;
    static final int HZ = 60;

    static final int PATROL = 1;
    static final int INVESTIGATE = 2;
    static final int CHASE = 3;

    private Rules() {}

    /** Draws an event for one agent of the nth hundred: the agent times two, plus one for a sighting. */
    static int nextEvent(AiRandom random, int nth) {
        return 200 * nth + (int) (((random.nextLong() >>> 32) * 200) >>> 32);
    }

    static long work(long checksum, int state) {
        return checksum * 31 + state;
    }
}
