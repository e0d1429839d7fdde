package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.fail;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Composites.guarded;
import static dev.vigil.agent.Conditions.chance;
import static dev.vigil.agent.Conditions.every;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    private static final Behavior<Object> GAMBLER =
            guarded(every(0.3, chance(0.5)), waitSeconds(0.1, 0.9), sequence(waitSeconds(0, 0.4), fail()));

    private static List<String> story(long seed, long id, boolean crowded) {
        AiWorld world = AiWorld.builder(Space.XY).seed(seed).build();
        Agent<AiActor> stranger = crowded ? world.add(99, KernelFixture.BLUE).possess(GAMBLER) : null;
        Agent<AiActor> agent = world.add(id, KernelFixture.RED).named("subject").possess(GAMBLER);
        agent.thinkEvery(0.13);
        List<String> story = new ArrayList<>();
        agent.trace(record -> story.add(record.toString()));
        for (int update = 0; update < 500; update++) {
            if (crowded) {
                stranger.random().nextLong();
                agent.explain();
                world.hash();
            }
            world.update(0.05);
        }
        return story;
    }

    @Test
    void strangersExtraDrawsAndExplanationsChangeNoDecision() {
        assertThat(story(1, 5, true)).isNotEmpty().isEqualTo(story(1, 5, false));
    }

    @Test
    void choicesDeriveFromTheSeedAndTheId() {
        assertThat(story(1, 5, false)).isNotEqualTo(story(2, 5, false)).isNotEqualTo(story(1, 6, false));
    }

    @Test
    void worldsOnSeveralThreadsShareABehavior() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            Callable<List<String>> run = () -> story(1, 5, true);
            for (Future<List<String>> result : threads.invokeAll(Collections.nCopies(8, run))) {
                assertThat(result.get()).isEqualTo(story(1, 5, false));
            }
        } finally {
            threads.shutdown();
        }
    }
}
