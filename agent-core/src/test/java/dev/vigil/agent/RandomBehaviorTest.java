package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.testkit.Sweep;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomBehaviorTest {
    private static final int SEEDS = Integer.getInteger("vigil.seeds", 200);

    private static List<Object> step(RandomScenario scenario) {
        scenario.test.trace().clear();
        scenario.test.step();
        return List.of(scenario.calls.take(), scenario.traced(TraceRecord.class), scenario.world.hash());
    }

    /** A restore makes every agent's next think a full one. */
    @Test
    void sleepingAndHotLeavesCannotBeToldFromFullThinks() {
        for (int seed = 0; seed < SEEDS; seed++) {
            RandomScenario fast = new RandomScenario(seed);
            RandomScenario full = new RandomScenario(seed);
            for (int update = 1; update <= 50; update++) {
                full.world.restore(full.world.save());
                assertThat(step(fast)).as("seed %d, update %d", seed, update).isEqualTo(step(full));
            }
        }
    }

    @Test
    void tracingNeverChangesBehaviour() {
        for (int seed = 0; seed < 50; seed++) {
            RandomScenario quiet = new RandomScenario(seed);
            RandomScenario traced = new RandomScenario(seed);
            traced.world.trace(record -> traced.world.agents().forEach(Agent::explain));
            assertThat(traced.test.step(30).calls().take())
                    .isEqualTo(quiet.test.step(30).calls().take());
            assertThat(traced.world.hash()).isEqualTo(quiet.world.hash());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void anyMomentCanBeInterruptedOrSaved(int seed) {
        new Sweep(15, () -> new RandomScenario(seed).test).interruptions().restores();
    }
}
