package dev.vigil.testkit;

import dev.vigil.agent.internal.util.Require;
import java.util.function.Supplier;

/**
 * Replays a scenario many times, disturbing it in each of its updates in turn. It finds the faults that show only when
 * something happens at one exact moment. The work grows with the square of the number of updates.
 */
public final class Sweep {
    private final Supplier<TestWorld> scenario;
    private final int updates;

    /**
     * Describes what to sweep.
     *
     * @param updates the scenario's length
     * @param scenario builds the same world and script anew each time, and does not step it
     */
    public Sweep(int updates, Supplier<TestWorld> scenario) {
        this.updates = Require.atLeast("updates", updates, 1);
        this.scenario = Require.notNull("scenario", scenario);
    }

    /**
     * In each update, each agent in turn is interrupted, released, removed and given its behavior anew; and, in the
     * middle of the update, removed and crashed. Fails unless enters and exits pair, nothing else throws, no lease is
     * left, and the scenario's {@link TestWorld#whenStopped} checks pass.
     */
    public Sweep interruptions() {
        new InterruptionSweep(this::fresh, updates).run();
        return this;
    }

    /**
     * After each update the world is saved, and restored both into a newly built scenario and into one that has run on.
     * Fails unless the restore is exact, and each later update gives the same hash, trace and calls as in the original.
     */
    public Sweep restores() {
        new RestoreSweep(this::fresh, updates).run();
        return this;
    }

    private TestWorld fresh() {
        TestWorld test = scenario.get();
        if (test.updates != 0) {
            throw new IllegalArgumentException("a scenario must return a new TestWorld that has not been stepped");
        }
        return test;
    }

    static AssertionError failure(String situation, Throwable cause) {
        return new AssertionError(situation + ": " + cause.getMessage(), cause);
    }
}
