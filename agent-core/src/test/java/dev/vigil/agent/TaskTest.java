package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.fail;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.perAgent;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.succeed;
import static dev.vigil.agent.Behaviors.task;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static dev.vigil.agent.Conditions.chance;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.internal.spi.DeciderContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TaskTest extends KernelFixture {
    private static final class Counter extends SharedTask<Object> {
        private final Slot.OfInt inRun = perRun().intSlot();
        private final Slot.OfInt inLife = perAgent().intSlot();

        Counter() {
            super("counter");
        }

        @Override
        public Status tick(TaskContext<Object> context) {
            context.set(WORD, inRun.add(context, 1) + "/" + inLife.add(context, 1));
            return inRun.get(context) == 2 ? Status.SUCCESS : Status.RUNNING;
        }
    }

    private Agent<AiActor> sleeper(Task<Object> sleep) {
        return started(calls.task("A").onTick(sleep::tick));
    }

    @Test
    void aTaskThatIsWokenWhileItEntersHasNotSlept() {
        Agent<?> agent = test.spawn(new SharedTask<Object>("stirred") {
            @Override
            public void enter(TaskContext<Object> context) {
                DeciderContext.of(context).wake(context.agent());
            }

            @Override
            public Status tick(TaskContext<Object> context) {
                context.set(AMMO, 7);
                return context.sleep();
            }
        });
        test.step();
        assertThat(agent.board().get(AMMO)).isEqualTo(7);
    }

    @Test
    void aTaskIsTickedWhenEnteredAndExitGetsTheReason() {
        test.spawn(sequence(calls.task("A").succeedsOn(1), calls.task("B").failsOn(2), calls.task("C")));
        test.step();
        calls.expect("enter A", "tick A", "exit A succeeded", "enter B", "tick B");
        test.step();
        calls.expect("tick B", "exit B failed");
    }

    @Test
    void aSlotLastsForARunOrForTheAgentsLife() {
        Counter counter = new Counter();
        Agent<AiActor> first = test.spawn(counter);
        test.step(2);
        Agent<AiActor> second = started(counter);
        assertThat(first.board().get(WORD)).isEqualTo("1/3");
        assertThat(second.board().get(WORD)).isEqualTo("1/1");
    }

    @Test
    void aTaskSleepsUntilATimeAndGetsAllOfIt() {
        sleeper(c -> {
            calls.add("dt " + c.dt());
            return c.sleep(0.5);
        });
        test.step(9);
        calls.expect("tick A", "dt 0.5");
    }

    @Test
    void aTaskSleepsUntilWhicheverComesFirst() {
        Agent<AiActor> agent = sleeper(c -> {
            c.sleepUntil(NOISE);
            c.sleepUntilChanged(AMMO);
            return c.sleep(5);
        });
        agent.send(HIT);
        agent.board().set(ALARM, true);
        test.step(3);
        calls.expect();
        agent.send(NOISE);
        test.step(3);
        calls.expect("tick A");
        agent.board().set(AMMO, 1);
        test.step(3);
        calls.expect("tick A");
        test.run(5);
        calls.expect("tick A");
    }

    @Test
    void aSleepingTaskStillGetsItsExit() {
        sleeper(TaskContext::sleep).interrupt("staggered");
        calls.expect("exit A aborted");
    }

    @Test
    void eachAgentGetsItsOwnObjectWhenFirstNeededAndKeepsIt() {
        Behavior<Object> behavior = sequence(waitSeconds(0.2), perAgent("own", () -> {
            calls.add("made");
            int[] runs = {0};
            return c -> {
                c.set(AMMO, ++runs[0]);
                return Status.SUCCESS;
            };
        }));
        test.spawn(behavior);
        Agent<AiActor> second = test.spawn(behavior);
        test.step(2);
        calls.expect();
        test.step(7);
        calls.expect("made", "made");
        assertThat(second.board().get(AMMO)).isEqualTo(3);
    }

    @Test
    void aSupplierThatReturnsOneObjectForTwoAgentsIsRefused() {
        Task<Object> only = TaskContext::sleep;
        Behavior<Object> behavior = perAgent("own", () -> only);
        started(behavior);
        test.spawn(behavior);
        refused(test::step, "actor 2", "same object");
    }

    @Test
    void easyMistakesAreErrors() {
        refused(() -> task("again", new Counter()), "behavior already");
        Map.of(
                        "only in tick",
                        calls.task("A").onEnter(TaskContext::sleep),
                        "handle() first",
                        task("t", TaskContext::await),
                        "result of tick",
                        task("t", c -> null),
                        "in assemble",
                        Composites.node(
                                "late", assembly -> c -> assembly.child(idle()).tick()),
                        "another behavior",
                        task("t", c -> new Counter().tick(c)))
                .forEach((words, behavior) -> {
                    use(builder());
                    test.spawn(behavior);
                    refused(test::step, words);
                });
    }

    @Test
    void aKeptContextIsRefused() {
        List<TaskContext<Object>> kept = new ArrayList<>();
        started(action("keep", kept::add));
        refused(() -> kept.get(0).get(AMMO), "valid only during");
    }

    @Test
    void anAgentsOwnObjectGetsEveryCall() {
        class Own implements Task<Object>, Saveable {
            @Override
            public void enter(TaskContext<Object> context) {
                calls.add("enter");
            }

            @Override
            public Status tick(TaskContext<Object> context) {
                return Status.RUNNING;
            }

            @Override
            public void restored(TaskContext<Object> context) {
                calls.add("restored");
            }

            @Override
            public void explain(TaskContext<Object> context, Explanation out) {
                out.remark("its own words");
            }

            @Override
            public void exit(TaskContext<Object> context, ExitReason reason) {
                calls.add("exit " + reason);
            }

            @Override
            public void save(SnapshotWriter out) {}

            @Override
            public void load(SnapshotReader in) {}
        }
        Agent<AiActor> agent = test.spawn(perAgent("own", Own::new));
        world.restore(test.step().world().save());
        assertThat(agent.explain()).contains("its own words");
        agent.release();
        calls.expect("enter", "restored", "exit STOPPED");
    }

    @Test
    void aSupplierThatGoesRoundAFewObjectsIsRefused() {
        List<Task<Object>> few = List.of(TaskContext::sleep, context -> Status.RUNNING);
        int[] made = {0};
        Behavior<Object> behavior = perAgent("own", () -> few.get(made[0]++ % 2));
        started(behavior);
        started(behavior);
        refused(() -> started(behavior), "same object twice");
    }

    @Test
    void aChildThatOutlastsItsParentIsAborted() {
        test.trace();
        test.spawn(Composites.parallel(calls.task("A"), succeed()));
        test.spawn(Composites.parallel(calls.task("B"), fail()));
        test.step().calls().expectIgnoringTicks("enter A", "exit A aborted", "enter B", "exit B aborted");
        assertThat(traced(TraceRecord.Exited.class))
                .filteredOn(line -> line.endsWith("a node above it ended"))
                .hasSize(2);
    }

    @Test
    void eachRollOfATaskIsAnotherAndAConditionsRollsDoNotShiftThem() {
        List<List<Double>> runs = new ArrayList<>();
        for (boolean asks : new boolean[] {false, true}) {
            use(builder());
            List<Double> rolls = new ArrayList<>();
            test.spawn(Composites.node("roller", assembly -> {
                Check luck = assembly.check(chance(0.5));
                return context -> {
                    rolls.add(context.roll());
                    if (asks) {
                        luck.test();
                        luck.peek();
                        luck.describe();
                    }
                    rolls.add(context.roll());
                    return Status.RUNNING;
                };
            }));
            test.step(3);
            runs.add(rolls);
        }
        assertThat(runs.get(0)).hasSize(6).doesNotHaveDuplicates().isEqualTo(runs.get(1));
    }

    @Test
    void aTaskIsNotWokenByWhatOnlyAnEarlierTickNamed() {
        Agent<AiActor> agent = started(task("nap", c -> {
            calls.add("tick");
            if (c.elapsed() == 0) {
                c.sleepUntilChanged(ALARM);
                return c.sleep(0.1);
            }
            return c.sleep();
        }));
        test.step().calls().expect("tick");
        agent.board().set(ALARM, true);
        test.step().calls().expect();
    }
}
