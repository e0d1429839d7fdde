package dev.vigil.examples.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Inspection;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stage.Example;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Stages and steps the examples. */
final class Runs {
    /** Set by the profile {@code thorough}, which runs the full form of each test. */
    static final boolean THOROUGH = Boolean.getBoolean("vigil.thorough");

    /** The tag of the tests that run in a JVM of their own, with a heap of 64 MB. */
    static final String SMALL_HEAP = "small-heap";

    static final int HZ = 30;

    static final long SEED = Long.getLong("vigil.seed", 1);
    private static final int MOST_AGENTS = 12;

    private static final DebugDraw NOWHERE = new DebugDraw() {
        @Override
        public void line(Vec from, Vec to, int color) {}

        @Override
        public void circle(Vec center, double radius, int color) {}

        @Override
        public void text(Vec at, String text, int color) {}
    };

    /** Puts a world back as it was staged. Staging takes longer than most of these tests, since it rehearses. */
    private static final Map<Copy, Supplier<AiWorld>> REWOUND = new ConcurrentHashMap<>();

    private record Copy(Example example, int number) {}

    private Runs() {}

    /** A world before its first update, which an earlier test may have used. */
    static AiWorld shared(Example example) {
        return shared(example, 0);
    }

    /** Each number gives another world of the same scene. */
    static AiWorld shared(Example example, int number) {
        return REWOUND.computeIfAbsent(new Copy(example, number), unused -> rewindable(example))
                .get();
    }

    private static Supplier<AiWorld> rewindable(Example example) {
        AiWorld world = stage(example);
        byte[] start = world.save();
        RestoreOptions options = new RestoreOptions();
        world.agents().stream().map(Agent::behavior).filter(Objects::nonNull).forEach(options::behaviors);
        return () -> {
            assertThat(world.restore(start, options).notes()).isEmpty();
            return world;
        };
    }

    static AiWorld stage(Example example) {
        int agents = Math.min(example.defaultAgents(), MOST_AGENTS);
        return example.stage(example.map(agents), agents, SEED).world();
    }

    /** Returns the hash afterwards. */
    static long step(AiWorld world, int updates) {
        for (int update = 0; update < updates; update++) {
            world.update(1.0 / HZ);
        }
        return world.hash();
    }

    /** Runs on, and returns from each stretch of five seconds the snapshot with the most going on: the largest. */
    static List<byte[]> busyMoments(AiWorld world, int count) {
        List<byte[]> moments = new ArrayList<>();
        while (moments.size() < count) {
            byte[] largest = {};
            for (int look = 0; look < HZ; look++) {
                step(world, 5);
                byte[] snapshot = world.save();
                largest = snapshot.length > largest.length ? snapshot : largest;
            }
            moments.add(largest);
        }
        return moments;
    }

    /** Does all that a debugging overlay would. */
    static void lookAt(AiWorld world) {
        for (Agent<?> agent : world.agents()) {
            // An explanation tells of an exception and does not throw it.
            List<Object> words = new ArrayList<>(List.of(agent.explain()));
            Inspection inspection = agent.inspect();
            inspection.nodes().forEach(node -> words.add(List.of(node.reasons(), node.notes())));
            words.add(inspection.topics());
            assertThat(words.toString()).doesNotContain(" threw ");
        }
        world.draw(NOWHERE);
    }
}
