package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.internal.util.Checksum;
import dev.vigil.testkit.TestWorld;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DamagedSnapshotTest {
    private final TestWorld test = new RandomScenario(3).test.step(12);
    private final byte[] snapshot = test.world().save();
    private final long hash = test.step(3).world().hash();

    private void assertRefused(byte[] bytes, String cause) {
        assertThatThrownBy(() -> test.world().restore(bytes))
                .isInstanceOf(SnapshotException.class)
                .hasMessageContaining(cause);
        assertThat(test.world().hash()).isEqualTo(hash);
    }

    @Test
    void everyTruncationIsRefused() {
        for (int length = 0; length < snapshot.length; length++) {
            assertRefused(Arrays.copyOf(snapshot, length), length == 0 ? "empty" : "cut short");
        }
        assertRefused(Arrays.copyOf(snapshot, snapshot.length + 1), "too long");
    }

    @Test
    void everyChangedByteIsRefused() {
        for (int i = 0; i < snapshot.length; i++) {
            byte[] damaged = snapshot.clone();
            damaged[i] ^= 4;
            assertRefused(
                    damaged,
                    i < 4 ? "not a Vigil snapshot" : i < 8 ? "newer" : i < 12 ? "bytes instead of" : "checksum");
        }
    }

    @Test
    void damageBehindAMendedChecksumIsRefusedWholeOrLeavesAUsableWorld() {
        int refusals = 0;
        for (int seed = 0; seed < 40; seed++) {
            AiWorld world = new RandomScenario(seed).test.step(12).world();
            byte[] good = world.save();
            long before = world.hash();
            Random random = new Random(seed);
            for (int trial = 0; trial < 100; trial++) {
                byte[] bytes = good.clone();
                int end = bytes.length - Long.BYTES;
                bytes[12 + random.nextInt(end - 12)] = (byte) random.nextInt(trial % 2 == 0 ? 256 : 8);
                ByteBuffer.wrap(bytes).putLong(end, Checksum.of(bytes, end));
                try {
                    world.restore(bytes);
                } catch (SnapshotException refusal) {
                    refusals++;
                    assertThat(world.hash()).isEqualTo(before);
                    continue;
                }
                runOn(world);
                world.restore(good);
                assertThat(world.hash()).isEqualTo(before);
            }
        }
        assertThat(refusals).isBetween(1000, 3999);
    }

    private static void runOn(AiWorld world) {
        for (int update = 0; update < 3; update++) {
            try {
                world.update(0.1);
            } catch (AgentException crash) {
                // Nonsense in a slot can be told only by the task that owns it.
                assertThat(crash.path()).isNotEmpty();
            }
        }
        world.agents().forEach(Agent::explain);
    }
}
