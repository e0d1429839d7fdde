package dev.vigil.testkit;

import static dev.vigil.agent.Behaviors.action;
import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.perAgent;
import static dev.vigil.agent.Behaviors.play;
import static dev.vigil.agent.Behaviors.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.ExitReason;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Status;
import dev.vigil.agent.Task;
import dev.vigil.agent.TaskContext;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each sweep passes a sound scenario, and fails on a planted fault. */
class SweepTest {
    private static final IntKey COUNT = Key.integer("count");

    private static Sweep sweep(Consumer<TestWorld> setUp) {
        return new Sweep(8, () -> {
            TestWorld test = new TestWorld();
            setUp.accept(test);
            return test;
        });
    }

    private static void assertFails(Runnable sweep, String... words) {
        assertThatThrownBy(sweep::run).isInstanceOf(AssertionError.class).hasMessageContainingAll(words);
    }

    /** Its second task takes something, and forgets to give it back after one kind of exit. */
    private static Sweep borrower(ExitReason forgotten) {
        return sweep(test -> {
            int[] out = {0};
            test.spawn(sequence(test.calls().task("A").succeedsOn(3), perAgent("borrow", () -> new Task<Object>() {
                @Override
                public void enter(TaskContext<Object> context) {
                    out[0]++;
                }

                @Override
                public Status tick(TaskContext<Object> context) {
                    context.set(COUNT, context.get(COUNT) + 1);
                    return Status.RUNNING;
                }

                @Override
                public void exit(TaskContext<Object> context, ExitReason reason) {
                    out[0] -= reason == forgotten ? 0 : 1;
                }
            })));
            test.whenStopped(() -> assertThat(out[0]).as("borrowed").isZero());
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"ABORTED", "STOPPED", "CRASHED"})
    void interruptionsFindWhatExitDoesNotGiveBack(ExitReason forgotten) {
        assertFails(borrower(forgotten)::interruptions, "agent 1", "at update", "borrowed");
    }

    @Test
    void interruptionsPassWhenEverythingIsGivenBack() {
        borrower(ExitReason.FAILED).interruptions();
    }

    @Test
    void interruptionsFindAFaultOfOneExactMoment() {
        assertFails(
                sweep(test -> test.spawn(test.calls().task("A").onExit(c -> {
                    if (test.updates() == 5) {
                        throw new IllegalStateException("bad moment");
                    }
                })))::interruptions,
                "interrupted at update 5",
                "bad moment");
    }

    @Test
    void interruptionsFindAnAgentThatNeedsAnotherToStay() {
        assertFails(
                sweep(test -> {
                    test.spawn(idle());
                    test.spawn(action("follow", c -> c.world().actor(1).isPlaced()));
                })::interruptions,
                "agent 1 removed at update 1",
                "follow");
    }

    @Test
    void unpairedCallsAreFound() {
        AiActor actor = new TestWorld().spawn(idle()).actor();
        Pairing pairing = new Pairing();
        pairing.entered(actor, "A");
        assertFails(() -> pairing.verify(stopped -> true), "never exited");
        pairing.exited(actor, "B");
        assertFails(() -> pairing.verify(stopped -> false), "without entering");
    }

    private static Sweep counter(boolean declared) {
        return sweep(test -> {
            int[] ticks = {0};
            test.spawn(action("count", c -> c.set(COUNT, ++ticks[0])));
            if (declared) {
                test.gameState(() -> ticks[0], saved -> ticks[0] = saved);
            }
        });
    }

    @Test
    void restoresFindStateKeptOutsideTheSnapshot() {
        assertFails(counter(false)::restores, "saved after update", "count became");
        counter(true).restores();
    }

    @Test
    void restoresFindALeaseThatIsNotTakenUpAgain() {
        assertFails(
                sweep(test -> test.spawn(test.calls().task("A").onEnter(c -> c.hold(() -> {}))))::restores,
                "saved after update 1",
                "lease");
    }

    @Test
    void restoresFindATaskThatIsNotSaveable() {
        assertFails(borrower(ExitReason.FAILED)::restores, "saved after update 3", "not Saveable");
    }

    private static final class Forgetful extends AiSystem {
        private int total;

        Forgetful() {
            super("forgetful");
        }

        @Override
        protected void sense() {
            total++;
        }

        @Override
        protected void save(SnapshotWriter out) {
            out.writeInt(total);
        }

        @Override
        protected Runnable load(SnapshotReader in) {
            int saved = in.readInt();
            return () -> total += saved;
        }
    }

    @Test
    void restoresFindASystemThatDoesNotClearOnARollback() {
        assertFails(
                new Sweep(
                        3,
                        () -> new TestWorld(
                                AiWorld.builder(Space.XY).with(new Forgetful()).build()))::restores,
                "had run on",
                "the hash");
    }

    @Test
    void aRestoredHookMayNoteCalls() {
        sweep(test -> test.spawn(play("swing", (pawn, handle) -> test.calls().add("start"), pawn -> {})))
                .restores();
    }

    @Test
    void aScenarioThatCouldProveNothingIsRefused() {
        assertFails(sweep(test -> {})::interruptions, "no agent");
        assertThatThrownBy(sweep(TestWorld::step)::restores).hasMessageContaining("not been stepped");
    }
}
