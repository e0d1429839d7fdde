package dev.vigil.examples.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiWorld;
import dev.vigil.examples.stage.Scene;
import dev.vigil.testkit.Allocation;
import org.junit.jupiter.api.Test;

class GuardSceneTest {
    private static Scene stage(int agents) {
        GuardExample example = new GuardExample();
        return example.stage(example.map(agents), agents, 1);
    }

    /** Returns the number of updates in which the first guard was chasing. */
    private static int run(Scene scene, int seconds) {
        AiWorld world = scene.world();
        int chasing = 0;
        for (int update = 0; update < seconds * 60; update++) {
            world.update(1.0 / 60);
            chasing += scene.cast().get(0).actor().agent().isRunning("chase") ? 1 : 0;
        }
        return chasing;
    }

    /** The intruder comes back about every 80 seconds, so the measured stretch holds the whole story. */
    @Test
    void aWarmUpdateAllocatesNothing() {
        Scene scene = stage(3);
        run(scene, 1500);
        int[] chasing = new int[1];
        assertThat(Allocation.bytes(() -> chasing[0] = run(scene, 200))).isZero();
        assertThat(chasing[0]).isPositive();
    }
}
