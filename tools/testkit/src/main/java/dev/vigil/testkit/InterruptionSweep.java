package dev.vigil.testkit;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AgentException;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.TraceListener;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.util.Text;
import java.util.function.Supplier;

/** See {@link Sweep#interruptions}. */
final class InterruptionSweep {
    private enum Way {
        INTERRUPTED,
        RELEASED,
        REMOVED,
        GIVEN_ITS_BEHAVIOR_ANEW,
        REMOVED_IN_MID_UPDATE,
        CRASHED_IN_MID_UPDATE
    }

    private static final class PlannedCrash extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Supplier<TestWorld> scenario;
    private final int updates;

    InterruptionSweep(Supplier<TestWorld> scenario, int updates) {
        this.scenario = scenario;
        this.updates = updates;
    }

    void run() {
        TestWorld census = scenario.get();
        boolean anyAgent = false;
        for (int update = 1; update <= updates; update++) {
            census.playScript();
            int agents = census.world().agents().size();
            census.update();
            for (int victim = 0; victim < agents; victim++) {
                anyAgent = true;
                for (Way way : Way.values()) {
                    try {
                        trial(update, victim, way);
                    } catch (AssertionError | RuntimeException cause) {
                        throw Sweep.failure(
                                "agent " + (victim + 1) + " " + Text.words(way) + " at update " + update, cause);
                    }
                }
            }
        }
        if (!anyAgent) {
            throw new AssertionError("the scenario has no agent to interrupt");
        }
    }

    private void trial(int update, int victim, Way way) {
        TestWorld test = scenario.get();
        AiWorld world = test.world();
        Pairing nodes = new Pairing();
        world.trace(record -> {
            if (record instanceof TraceRecord.Entered entered) {
                nodes.entered(record.actor(), entered.path());
            } else if (record instanceof TraceRecord.Exited exited) {
                nodes.exited(record.actor(), exited.path());
            }
        });
        test.step(update - 1);
        test.playScript();
        Agent<?> agent = world.agents().get(victim);
        if (disturb(agent, way)) {
            nodes.verify(actor -> actor == agent.actor());
        }
        toleratingPlannedCrash(test::update);
        while (test.updates < updates) {
            toleratingPlannedCrash(test::step);
        }
        for (Agent<?> survivor : world.agents()) {
            toleratingPlannedCrash(survivor::release);
        }
        nodes.verify(actor -> true);
        test.calls().pairing.verify(actor -> true);
        if (world.leaseCount() != 0 || test.calls().leases != 0) {
            throw new AssertionError(Math.max(world.leaseCount(), test.calls().leases) + " leases are left");
        }
        test.finalChecks.forEach(Runnable::run);
    }

    /** Returns whether the agent's tasks should have exited by now. */
    @SuppressWarnings("unchecked") // It is the behavior that the agent has already.
    private static <P> boolean disturb(Agent<P> agent, Way way) {
        Behavior<?> behavior = agent.behavior();
        switch (way) {
            case INTERRUPTED -> agent.interrupt("a sweep interrupted it");
            case RELEASED -> agent.release();
            case REMOVED -> agent.actor().remove();
            case GIVEN_ITS_BEHAVIOR_ANEW -> {
                if (behavior != null) {
                    agent.setBehavior((Behavior<P>) behavior);
                }
            }
            case REMOVED_IN_MID_UPDATE -> onNextRecord(agent, agent.actor()::remove);
            case CRASHED_IN_MID_UPDATE ->
                onNextRecord(agent, () -> {
                    throw new PlannedCrash();
                });
        }
        return way != Way.REMOVED_IN_MID_UPDATE && way != Way.CRASHED_IN_MID_UPDATE;
    }

    private static void onNextRecord(Agent<?> agent, Runnable action) {
        agent.trace(new TraceListener() {
            @Override
            public void record(TraceRecord record) {
                agent.world().untrace(this);
                action.run();
            }
        });
    }

    private static void toleratingPlannedCrash(Runnable action) {
        try {
            action.run();
        } catch (AgentException failure) {
            if (!(failure.getCause() instanceof PlannedCrash) || failure.getSuppressed().length > 0) {
                throw failure;
            }
        }
    }
}
