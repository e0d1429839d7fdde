package dev.vigil.benchmarks.bt;

import dev.vigil.benchmarks.Heap;
import java.lang.ref.Reference;

/** Weighs agents by the heap that they keep alive. That counts the actor, the board and the world's tables. */
final class Footprint {
    private static final int AGENTS = 20_000;
    private static final int LONGEST_BRANCH = 5 * 9;

    /** The game's own object, which holds the checksum, and the workload's list entry and copy of the facts. */
    private static final int NOT_THE_AGENTS = 24 + 4 + Rules.GUARDS;

    private Footprint() {}

    static double bytesPerAgent(String contestant) {
        long before = Heap.used();
        Contender contender = TreeBenchmark.contender(contestant, new Rules(AGENTS, 1, false));
        // Through every leaf, since an agent's own task objects are made when they are first needed.
        for (int branch = 0; branch <= Rules.GUARDS; branch++) {
            for (int i = 0; i < AGENTS * Rules.GUARDS; i++) {
                contender.setFact(i / Rules.GUARDS, i % Rules.GUARDS, i % Rules.GUARDS == branch ? 0 : 1);
            }
            for (int update = 0; update < LONGEST_BRANCH; update++) {
                contender.think();
            }
        }
        try {
            return Math.rint((double) (Heap.used() - before) / AGENTS) - NOT_THE_AGENTS;
        } finally {
            Reference.reachabilityFence(contender);
        }
    }
}
