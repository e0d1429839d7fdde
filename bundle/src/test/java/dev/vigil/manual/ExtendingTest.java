package dev.vigil.manual;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static dev.vigil.agent.Behaviors.waitFor;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.BehaviorException;
import dev.vigil.agent.Child;
import dev.vigil.agent.Decorator;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.RestoreReport;
import dev.vigil.agent.SharedTask;
import dev.vigil.agent.Slot;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.Perception;
import dev.vigil.perception.Sense;
import dev.vigil.testkit.Allocation;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The code of docs/extending.md. */
class ExtendingTest {
    static final class Refill extends SharedTask<Object> {
        private final Slot.Timer poured = perRun().timer();

        Refill() {
            super("refill");
        }

        @Override
        protected void declare(Assembly<Object> assembly) {
            assembly.requires(Lamps.class);
        }

        @Override
        public void enter(TaskContext<Object> context) {
            poured.start(context, 1);
        }

        @Override
        public Status tick(TaskContext<Object> context) {
            if (!poured.isDue(context)) {
                return poured.sleep(context);
            }
            context.world().system(Lamps.class).fill(context.agent(), 2);
            return Status.SUCCESS;
        }
    }

    static final class Until<P> extends Decorator<P> {
        private final Slot.OfInt heard = perRun().intSlot();
        private final GameTag tag;

        Until(GameTag tag, Behavior<? super P> child) {
            super("until " + tag, child);
            this.tag = tag;
        }

        @Override
        protected Status tick(TaskContext<P> context, Child child) {
            if (context.nextEvent(tag) != null) {
                heard.set(context, 1);
            }
            if (heard.get(context) == 1 && child.mayInterrupt()) {
                return Status.SUCCESS;
            }
            Status status = child.tick();
            return status == Status.RUNNING ? context.sleepUntil(tag) : status;
        }
    }

    static final class InTurn<P> extends Behavior<P> {
        private final List<Behavior<? super P>> options;

        InTurn(List<Behavior<? super P>> options) {
            super("in turn");
            this.options = List.copyOf(options);
        }

        @Override
        protected Task<P> assemble(Assembly<P> assembly) {
            if (options.isEmpty()) {
                assembly.error("it has nothing to run: give it a child");
            }
            List<Child> children = assembly.alternatives(options);
            Slot.OfInt turn = assembly.perAgent().intSlot();
            for (Child child : children) {
                assembly.exposeGuards(child, context -> children.get(turn.get(context)) == child);
            }
            return context -> {
                Status status = children.get(turn.get(context)).tick();
                if (status == Status.RUNNING) {
                    return context.sleep();
                }
                turn.set(context, (turn.get(context) + 1) % children.size());
                return status;
            };
        }
    }

    static final Sense GLOW = Sense.continuous("glow");
    static final CustomSense FEELERS =
            CustomSense.of(GLOW).range(10).detectingEveryone().forgetAfter(0.5);

    static AiWorld world() {
        Lamps lamps = new Lamps();
        Perception perception = Perception.in(Occlusion.NONE).probe(GLOW, (moth, other) -> lamps.oil(other.agent()));
        return AiWorld.builder(Space.XY).with(lamps).with(perception).build();
    }

    static final Behavior<Object> DIG = new Until<>(Lamps.WENT_OUT, named("dig", idle()));
    static final Behavior<Object> MINER = new InTurn<>(List.of(DIG, new Refill()));
    static final Behavior<Object> MOTH = sequence(waitFor(GLOW.gained()), named("flutter", waitFor(GLOW.expired())));

    static TestWorld mine() {
        TestWorld test = new TestWorld(world()).dt(0.25);
        test.spawn(MINER, Lamps.lit(1));
        test.spawn(MOTH, FEELERS);
        return test;
    }

    @Test
    void theMineSurvivesARestoreOrAnInterruptionAtEveryUpdate() {
        new Sweep(24, ExtendingTest::mine).restores().interruptions();
    }

    @Test
    void theMinerDigsUntilItsLampGoesOutAndTheMothFluttersUntilItForgetsTheGlow() {
        assertThat(timeline(mine(), "dig", 20)).isEqualTo("###......#######....");
        assertThat(timeline(mine(), "refill", 20)).isEqualTo("....####.........###");
        assertThat(timeline(mine(), "flutter", 20)).isEqualTo("#####....#########..");
    }

    @Test
    void aRestoredMineGoesOnWithTheOilThatWasLeft() {
        byte[] snapshot = mine().step(12).world().save();
        AiWorld loaded = world();
        RestoreReport report = loaded.restore(snapshot, new RestoreOptions().behaviors(MINER, MOTH));
        assertThat(report.isExact()).isTrue();
        assertThat(timeline(new TestWorld(loaded).dt(0.25), "dig", 8)).isEqualTo("####....");
    }

    @Test
    void anInterruptedTurnIsTakenAgain() {
        TestWorld test = mine().step(6);
        test.world().agents().get(0).interrupt("a rockfall");
        assertThat(timeline(test, "refill", 5)).isEqualTo("####.");
    }

    @Test
    void theDecoratorRemembersItsEventThroughUninterruptibleWork() {
        Supplier<TestWorld> scenario = () -> {
            TestWorld test = new TestWorld(world()).dt(0.25);
            Behavior<Object> swing = uninterruptible(5, named("swing", waitSeconds(1)));
            Behavior<Object> work = new Until<>(Lamps.WENT_OUT, sequence(swing, named("next", idle())));
            test.spawn(sequence(work, named("leave", idle())), Lamps.lit(0.5));
            return test;
        };
        assertThat(timeline(scenario.get(), "swing", 6)).isEqualTo("####..");
        assertThat(timeline(scenario.get(), "next", 6)).isEqualTo("......");
        assertThat(timeline(scenario.get(), "leave", 6)).isEqualTo(".....#");
        new Sweep(6, scenario).restores();
    }

    @Test
    void mistakesShowBeforeAnythingRuns() {
        assertThatThrownBy(() -> new InTurn<>(List.of()).check())
                .isInstanceOf(BehaviorException.class)
                .hasMessageContaining("give it a child");
        assertThatThrownBy(() -> new TestWorld().spawn(new Refill())).hasMessageContaining("Lamps");
    }

    /** A mark for each update after which some agent runs a node of this name. */
    private static String timeline(TestWorld test, String node, int updates) {
        StringBuilder marks = new StringBuilder();
        for (int update = 0; update < updates; update++) {
            test.step();
            marks.append(test.world().agents().stream().anyMatch(agent -> agent.isRunning(node)) ? '#' : '.');
        }
        return marks.toString();
    }

    private static TestWorld climbers() {
        Ladder ladder = new Ladder();
        TestWorld test = new TestWorld(AiWorld.builder(Space.XY).with(ladder).build()).dt(0.25);
        for (String name : List.of("ann", "bob", "cid")) {
            test.spawn(named("be " + name, sequence(new Ladder.Climb<>(named(name, waitSeconds(1))), idle())));
        }
        return test.before(7, ladder::shake);
    }

    @Test
    void climbersTakeTurnsAndOneWhoIsShakenOffQueuesAgain() {
        assertThat(timeline(climbers(), "ann", 18)).isEqualTo("####..............");
        assertThat(timeline(climbers(), "bob", 18)).isEqualTo("....##.....####...");
        assertThat(timeline(climbers(), "cid", 18)).isEqualTo("......####........");
        new Sweep(18, ExtendingTest::climbers).restores().interruptions();
    }

    @Test
    void aBusyLadderAllocatesNothing() {
        Ladder ladder = new Ladder();
        TestWorld test = new TestWorld(AiWorld.builder(Space.XY).with(ladder).build()).dt(0.25);
        Behavior<Object> climb = new Ladder.Climb<>(waitSeconds(1));
        for (int i = 0; i < 3; i++) {
            test.spawn(climb);
        }
        Runnable work = () -> {
            for (int i = 0; i < 200; i++) {
                test.step(7);
                ladder.shake();
            }
        };
        work.run();
        assertThat(Allocation.bytes(work)).isZero();
    }
}
