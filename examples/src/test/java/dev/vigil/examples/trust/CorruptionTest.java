package dev.vigil.examples.trust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.SnapshotException;
import dev.vigil.examples.cli.Registered;
import dev.vigil.examples.stage.Example;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The time limit only turns a hang into a failure. */
@Tag(Runs.SMALL_HEAP)
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CorruptionTest {
    private static final int MOMENTS = Runs.THOROUGH ? 5 : 1;
    private static final int TRIALS_A_MOMENT = Runs.THOROUGH ? 400 : 20;
    private static final int CUT_STRIDE = Runs.THOROUGH ? 1 : 499;
    private static final int UPDATES = Runs.THOROUGH ? 30 : 10;

    @ParameterizedTest
    @MethodSource(Registered.EXAMPLES)
    void everyTruncationIsRefusedAndChangesNothing(Example example) {
        AiWorld world = Runs.shared(example);
        byte[] good = Runs.busyMoments(world, 1).get(0);
        Damage damage = new Damage(world, good);
        long hash = Runs.step(world, Runs.HZ);
        long future = Runs.step(world, Runs.HZ);
        world.restore(good);
        Runs.step(world, Runs.HZ);

        for (int length = 0; length < good.length; length += CUT_STRIDE) {
            assertRefused(world, Arrays.copyOf(good, length), length);
            if (length < damage.contentLength()) {
                assertRefused(world, damage.cut(length), length);
            }
        }
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(Runs.step(world, Runs.HZ)).isEqualTo(future);
    }

    private static void assertRefused(AiWorld world, byte[] cut, int length) {
        assertThatExceptionOfType(SnapshotException.class)
                .as("cut at %d", length)
                .isThrownBy(() -> world.restore(cut));
    }

    @ParameterizedTest
    @MethodSource(Registered.EXAMPLES)
    void damageBehindAMendedChecksumIsRefusedWholeOrLoadsAValidWorld(Example example) {
        AiWorld world = Runs.shared(example);
        List<byte[]> moments = Runs.busyMoments(world, MOMENTS);
        Random random = new Random(Runs.SEED);
        int refusals = 0;
        for (int moment = 0; moment < MOMENTS; moment++) {
            byte[] good = moments.get(moment);
            Damage damage = new Damage(world, good);
            long hash = world.hash();
            long future = Runs.step(world, UPDATES);
            for (int trial = 0; trial < TRIALS_A_MOMENT; trial++) {
                try {
                    world.restore(good);
                    if (loads(world, damage.corrupt(random))) {
                        exercise(world);
                    } else {
                        refusals++;
                        assertThat(world.hash()).isEqualTo(hash);
                        assertThat(Runs.step(world, UPDATES)).isEqualTo(future);
                    }
                } catch (RuntimeException | AssertionError failure) {
                    throw new AssertionError("trial " + trial + " on snapshot " + moment, failure);
                }
            }
        }
        assertThat(refusals).isStrictlyBetween(0, MOMENTS * TRIALS_A_MOMENT);
    }

    private static boolean loads(AiWorld world, byte[] snapshot) {
        try {
            world.restore(snapshot);
            return true;
        } catch (SnapshotException refusal) {
            return false;
        }
    }

    private static void exercise(AiWorld world) {
        Runs.lookAt(world);
        for (int update = 0; update < UPDATES; update++) {
            try {
                world.update(update < UPDATES / 2 ? 1.0 / Runs.HZ : 0.2);
            } catch (AgentException crash) {
                // A game can put such a number in a key too, and the task that reads it says what is wrong with it.
                if (!(crash.getCause() instanceof IllegalArgumentException)
                        || !crash.getMessage().contains(" must be ")) {
                    throw crash;
                }
            }
        }
        Runs.lookAt(world);
        world.restore(world.save());
    }
}
