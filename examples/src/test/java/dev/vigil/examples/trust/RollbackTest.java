package dev.vigil.examples.trust;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiWorld;
import dev.vigil.examples.cli.Registered;
import dev.vigil.examples.stage.Example;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag(Runs.SMALL_HEAP)
class RollbackTest {
    private static final int SAVES = 600;
    private static final int AHEAD = 120;
    /** The short form restores only some of the saves. */
    private static final int STRIDE = Runs.THOROUGH ? 1 : 120;
    /** A hash costs many updates, and a difference seldom heals. */
    private static final int UPDATES_A_HASH = Runs.THOROUGH ? 4 : 40;

    @ParameterizedTest
    @MethodSource(Registered.EXAMPLES)
    void aWorldRestoredAtAnyUpdateHasTheSameFuture(Example example) {
        AiWorld original = Runs.shared(example);
        List<byte[]> saves = new ArrayList<>();
        long[] hashes = new long[SAVES + AHEAD];
        for (int update = 0; update < hashes.length; update++) {
            hashes[update] = Runs.step(original, update == 0 ? 0 : 1);
            saves.add(update % STRIDE == 0 ? original.save() : null);
        }

        // One world takes the saves in order, and the other from last to first, so each leaves other state behind.
        AiWorld other = Runs.shared(example, 1);
        for (int from = 0; from < SAVES; from += STRIDE) {
            replay(other, saves.get(from), from, hashes);
            int back = (SAVES - 1 - from) / STRIDE * STRIDE;
            replay(original, saves.get(back), back, hashes);
        }
    }

    private static void replay(AiWorld world, byte[] save, int from, long[] hashes) {
        assertThat(world.restore(save).notes()).as("restored at %d", from).isEmpty();
        for (int ahead = 0; ahead <= AHEAD; ahead += UPDATES_A_HASH) {
            assertThat(Runs.step(world, ahead == 0 ? 0 : UPDATES_A_HASH))
                    .as("%d updates after a restore at %d", ahead, from)
                    .isEqualTo(hashes[from + ahead]);
        }
    }
}
