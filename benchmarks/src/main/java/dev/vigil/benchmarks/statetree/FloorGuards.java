package dev.vigil.benchmarks.statetree;

import dev.vigil.agent.AiRandom;
import dev.vigil.benchmarks.Crowd;
import java.util.Arrays;

/** The guards by hand, over flat arrays. */
final class FloorGuards implements Crowd {
    private final int[] state = new int[Rules.AGENTS];
    /** The update in which the state ends by itself. */
    private final int[] deadline = new int[Rules.AGENTS];

    private final long[] checksums = new long[Rules.AGENTS];
    private final AiRandom random = new AiRandom(1);
    private int update;

    FloorGuards() {
        Arrays.fill(state, Rules.PATROL);
    }

    @Override
    public void update() {
        int now = ++update;
        for (int i = 0; i < Rules.EVENTS_PER_UPDATE; i++) {
            int event = Rules.nextEvent(random, i);
            if ((event & 1) == 1) {
                enter(event >> 1, Rules.CHASE, now + Rules.CHASE_UPDATES);
            } else if (state[event >> 1] == Rules.PATROL) {
                enter(event >> 1, Rules.INVESTIGATE, now + Rules.INVESTIGATE_UPDATES);
            }
        }
        for (int i = 0; i < Rules.AGENTS; i++) {
            if (deadline[i] == now) {
                boolean chased = state[i] == Rules.CHASE;
                enter(i, chased ? Rules.INVESTIGATE : Rules.PATROL, chased ? now + Rules.INVESTIGATE_UPDATES : 0);
            }
            checksums[i] = Rules.work(checksums[i], state[i]);
        }
    }

    private void enter(int agent, int next, int until) {
        state[agent] = next;
        deadline[agent] = until;
    }

    @Override
    public long checksum() {
        return Arrays.stream(checksums).reduce(0, (sum, next) -> sum * 1_000_003 + next);
    }
}
