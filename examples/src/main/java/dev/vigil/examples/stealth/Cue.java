package dev.vigil.examples.stealth;

import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;

/**
 * Waits for a moment in a script that repeats. It goes by the world's clock, so that the part of an update which each
 * step loses does not add up. A cue that has just been missed succeeds at once.
 */
final class Cue extends SharedTask<Object> {
    private final double moment;
    private final double period;

    /** Both are in seconds. */
    Cue(double moment, double period) {
        super("wait for " + moment + " s");
        this.moment = moment;
        this.period = period;
    }

    @Override
    public Status tick(TaskContext<Object> context) {
        double late = (context.world().time() - moment + period) % period;
        return late < period / 2 ? Status.SUCCESS : context.sleep(period - late);
    }
}
