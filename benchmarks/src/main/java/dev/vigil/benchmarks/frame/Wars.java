package dev.vigil.benchmarks.frame;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Space;
import dev.vigil.benchmarks.frame.floor.FloorWar;
import dev.vigil.examples.crowd.CrowdExample;
import dev.vigil.examples.crowd.Trooper;
import dev.vigil.examples.crowd.TrooperAi;
import dev.vigil.examples.crowd.War;
import dev.vigil.movement.GridNavigator;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.IntConsumer;

/** Worlds of the crowd example, at 60 Hz. */
final class Wars {
    static final double DT = 1.0 / 60;

    private static final int MOST_REHEARSALS = 10;
    private static final double QUIET_SHARE = 0.25;

    private Wars() {}

    /**
     * Fights wars that are thrown away until the JIT compiler has little left to do. It needs some 15 s for all systems,
     * far longer than a small war takes to reach the updates that are timed, and meanwhile takes a core.
     */
    static void rehearse() {
        rehearse(seed -> after(20, 1000, seed));
    }

    static void rehearseFloor() {
        rehearse(seed -> {
            FloorWar war = floor(troopers(1000, seed), seed);
            for (int i = 0; i < 60 / DT; i++) {
                war.update();
            }
        });
    }

    private static void rehearse(IntConsumer warOfSeed) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        for (int seed = 0; seed < MOST_REHEARSALS; seed++) {
            long compiled = compiler.getTotalCompilationTime();
            long start = System.nanoTime();
            warOfSeed.accept(-1 - seed);
            if (compiler.getTotalCompilationTime() - compiled < QUIET_SHARE * (System.nanoTime() - start) / 1e6) {
                break;
            }
        }
    }

    static AiWorld after(int seconds, int agents, long seed) {
        CrowdExample example = new CrowdExample();
        AiWorld world = example.stage(example.map(agents), agents, seed).world();
        while (world.time() < seconds) {
            world.update(DT);
        }
        return world;
    }

    /** The same war, with its caps, but with no camera: everyone looks and thinks in every update. */
    static AiWorld inFullDetail(int agents, long seed) {
        GridNavigator level = new GridNavigator(new CrowdExample().map(agents), Space.XY);
        AiWorld world = War.world(level, new AiSystem("no camera") {}, agents, seed);
        for (Trooper trooper : troopers(agents, seed)) {
            TrooperAi.possess(world.add(trooper, Trooper.POSE, trooper.side));
        }
        return world;
    }

    static FloorWar floor(List<Trooper> troopers, long seed) {
        return new FloorWar(new CrowdExample().map(troopers.size()), troopers, seed);
    }

    /** The pawns of a war that has not begun. */
    static List<Trooper> troopers(int agents, long seed) {
        return troopersOf(after(0, agents, seed));
    }

    static List<Trooper> troopersOf(AiWorld world) {
        return world.actors().stream()
                .map(actor -> (Trooper) ((ActorOf<?>) actor).pawn())
                .toList();
    }
}
