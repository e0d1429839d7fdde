package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Waking and aborting a task through a lease that it holds. */
class LeaseHoldersTest extends KernelFixture {
    private final Lease lease = () -> calls.add("release");
    private Runnable sensing = () -> {};

    LeaseHoldersTest() {
        use(builder().with(new AiSystem("lender") {
            @Override
            protected void sense() {
                sensing.run();
            }
        }));
    }

    private Behavior<Object> holder(String name) {
        return calls.task(name).onEnter(context -> context.hold(lease)).onTick(TaskContext::sleep);
    }

    @Test
    void aWakeTicksTheSleepingHolderOnce() {
        Agent<?> agent = started(holder("A"));
        test.step(3);
        calls.expect();
        assertThat(agent.wake(lease)).isTrue();
        test.step(3);
        calls.expect("tick A");
    }

    @Test
    void betweenUpdatesAnAbortIsImmediateAndDoesNotWaitForUninterruptibleWork() {
        Agent<?> agent = started(sequence(calls.task("before").succeedsOn(1), uninterruptible(9, holder("A"))));
        test.trace();
        assertThat(agent.abort(lease, "it fell")).isTrue();
        calls.expect("exit A aborted", "release");
        assertThat(traced(TraceRecord.Exited.class)).singleElement().asString().endsWith("it fell");
        test.step();
        calls.expect("enter A", "tick A");
    }

    @Test
    void aLeaseThatNobodyHoldsReachesNobody() {
        Agent<?> agent = started(holder("A"));
        Agent<?> other = started(calls.task("B").onTick(TaskContext::sleep));
        assertThat(other.wake(lease) || other.abort(lease, "no")).isFalse();
        agent.setBehavior(calls.task("C").onTick(TaskContext::sleep));
        test.step();
        calls.take();
        assertThat(agent.wake(lease) || agent.abort(lease, "no")).isFalse();
        test.step();
        calls.expect();
        agent.release();
        assertThat(agent.wake(lease) || agent.abort(lease, "no")).isFalse();
    }

    @Test
    void aHoldFromBeforeARestoreReachesNobody() {
        Agent<?> agent = started(holder("A"));
        world.restore(world.save());
        assertThat(agent.wake(lease) || agent.abort(lease, "no")).isFalse();
        assertThat(agent.isRunning("A")).isTrue();
    }

    @Test
    void fromAHookAnAbortWaitsUntilTheHookReturns() {
        Agent<?> agent = started(holder("A"));
        sensing = () -> {
            agent.abort(lease, "it fell");
            agent.abort(lease, "it fell again");
            calls.add("hook returns");
        };
        test.step();
        calls.expect("hook returns", "exit A aborted", "release", "enter A", "tick A");
    }

    @Test
    void aTaskThatAbortsItselfFinishesItsTickFirst() {
        test.spawn(calls.task("A").onEnter(context -> context.hold(lease)).onTick(context -> {
            context.agent().abort(lease, "it let go");
            calls.add("tick returns");
        }));
        test.step();
        calls.expect("enter A", "tick A", "tick returns", "exit A aborted", "release");
    }

    @Test
    void anAbortThatWaitsSparesALaterHolderOfTheSameLease() {
        Behavior<Object> first = task("first", context -> {
            context.hold(lease);
            context.agent().abort(lease, "too late");
            return Status.SUCCESS;
        });
        test.spawn(sequence(first, holder("B")));
        test.step(2);
        calls.expect("release", "enter B", "tick B");
    }

    @Test
    void anAbortFromAnExitOrBesideARemovalExitsOnce() {
        Agent<?> agent = started(calls.task("A")
                .onEnter(context -> context.hold(lease))
                .onExit(context -> calls.add("held " + context.agent().abort(lease, "again"))));
        sensing = () -> {
            agent.actor().remove();
            agent.abort(lease, "it fell");
        };
        test.step();
        calls.expect("exit A stopped", "held false", "release");
    }

    @Test
    void aTaskBesideTheAbortedOneLosesNoTime() {
        List<Double> steps = new ArrayList<>();
        Agent<?> agent = started(new Behavior<>("both") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Child sleeper = assembly.child(holder("A"));
                Child worker = assembly.child(calls.task("B").onTick(context -> steps.add(context.dt())));
                return context -> {
                    sleeper.tick();
                    worker.tick();
                    return context.sleep();
                };
            }
        });
        test.step();
        sensing = () -> agent.abort(lease, "it fell");
        test.step();
        assertThat(steps).containsExactly(0.1, 0.1, 0.1);
    }
}
