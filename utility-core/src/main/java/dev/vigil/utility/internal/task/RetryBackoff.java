package dev.vigil.utility.internal.task;

import dev.vigil.agent.Slot;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.utility.internal.model.DecisionTiming;

/**
 * How much longer a failed choice waits before it may interrupt another. The wait doubles with each retry that fails, or
 * an action that cannot work would abort the next best for ever.
 */
final class RetryBackoff {
    /** The bits of the slot that are not its own. */
    static final int SPARE = 1;

    private static final int RETRYING = 2;
    private static final int DOUBLINGS_SHIFT = 2;
    private static final int MOST_DOUBLINGS = 4;

    private final DecisionTiming pacing;
    private final TaskContext<?> context;
    private final Slot.OfInt flags;

    RetryBackoff(DecisionTiming pacing, TaskContext<?> context, Slot.OfInt flags) {
        this.pacing = pacing;
        this.context = context;
        this.flags = flags;
    }

    /** In ticks, on top of the first wait. */
    long extraWait() {
        return pacing.backsOff() ? pacing.retry() * ((1L << doublings()) - 1) : 0;
    }

    /** @param waitEnded when the wait after its last failure ended or will end; 0 if there was none */
    void started(long waitEnded) {
        boolean retrying = waitEnded != 0 && pacing.backsOff() && isRetry(waitEnded);
        if (retrying != isRetrying()) {
            store(doublings(), retrying);
        }
    }

    private boolean isRetry(long waitEnded) {
        long late = context.world().exactTime() - waitEnded;
        return late >= 0 && late <= extraWait() + pacing.retry() + Ticks.of(context.dt());
    }

    private boolean isRetrying() {
        return (flags.get(context) & RETRYING) != 0;
    }

    /** @param othersWait whether any choice was being passed over */
    void ended(boolean failed, boolean othersWait) {
        if (isRetrying()) {
            store(failed ? Math.min(doublings() + 1, MOST_DOUBLINGS) : 0, false);
        } else if (failed && !othersWait) {
            store(0, false);
        }
    }

    private int doublings() {
        return Math.min(flags.get(context) >>> DOUBLINGS_SHIFT, MOST_DOUBLINGS);
    }

    private void store(int doublings, boolean retrying) {
        flags.set(context, (flags.get(context) & SPARE) | (retrying ? RETRYING : 0) | doublings << DOUBLINGS_SHIFT);
    }
}
