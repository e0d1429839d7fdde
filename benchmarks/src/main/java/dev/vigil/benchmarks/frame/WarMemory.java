package dev.vigil.benchmarks.frame;

import dev.vigil.agent.AiWorld;
import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Heap;
import dev.vigil.movement.Movement;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;

/** What the crowd example keeps and allocates in mid-war. */
public final class WarMemory {
    private static final int AGENTS = 2000;
    private static final int SECONDS = 20;

    private WarMemory() {}

    /** The heap that goes with the world, while the game keeps its pawns, their routes and the navigator. */
    public static double heapPerAgent() {
        List<Object> game = new ArrayList<>();
        long withWorld = heapInMidWar(game);
        try {
            return Math.rint((double) (withWorld - Heap.used()) / AGENTS);
        } finally {
            Reference.reachabilityFence(game);
        }
    }

    private static long heapInMidWar(List<Object> game) {
        AiWorld world = Wars.after(SECONDS, AGENTS, 1);
        game.add(Wars.troopersOf(world));
        game.add(world.system(Movement.class).navigator());
        try {
            return Heap.used();
        } finally {
            Reference.reachabilityFence(world);
        }
    }

    /** Every byte of the updates that are timed. JMH's figure is a median, and overlooks an update's first kilobyte. */
    static double allocationPerUpdate(int agents, long seed) {
        AiWorld world = Wars.after(0, agents, seed);
        for (int i = 0; i < Contestant.WARM_STEPS; i++) {
            world.update(Wars.DT);
        }
        long before = Heap.allocated();
        for (int i = 0; i < Contestant.TIMED_STEPS; i++) {
            world.update(Wars.DT);
        }
        return (double) (Heap.allocated() - before) / Contestant.TIMED_STEPS;
    }
}
