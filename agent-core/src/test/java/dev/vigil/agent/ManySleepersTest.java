package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Enough agents to fill many blocks of the schedule, of which few wake at a time. */
class ManySleepersTest extends KernelFixture {
    private static final int AGENTS = 5000;
    private static final int PERIOD = 20;

    @Test
    void eachWakesOnTimeAndInOrderWhileOthersComeAndGo() {
        List<Long> woken = new ArrayList<>();
        Behavior<Object> sleeper = Behaviors.task("sleeper", context -> {
            long id = context.actor().id();
            if (context.elapsed() == 0) {
                context.set(TARGET, context.actor());
                context.sleepUntilChanged(AMMO);
                return context.sleep(0.1 * (1 + id % PERIOD));
            }
            woken.add(id);
            AiActor next = world.actor(id + PERIOD);
            if (id % 1000 == 1 && next != null) {
                next.remove();
                world.add(RED).possess();
            }
            return context.sleep();
        });
        for (int i = 0; i < AGENTS; i++) {
            world.add(RED).possess(sleeper);
        }
        test.step();
        for (int turn = 0; turn < PERIOD; turn++) {
            int due = turn;
            woken.clear();
            test.step();
            assertThat(woken)
                    .isEqualTo(LongStream.rangeClosed(1, AGENTS)
                            .filter(id -> id % PERIOD == due && id % 1000 != 1 + PERIOD)
                            .boxed()
                            .toList());
        }
    }
}
