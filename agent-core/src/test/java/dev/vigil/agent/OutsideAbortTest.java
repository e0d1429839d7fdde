package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.uninterruptible;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.Sleeper;
import org.junit.jupiter.api.Test;

/** A system aborts one branch of an agent between its thinks, as the theft of a token does. */
class OutsideAbortTest extends KernelFixture {
    private Sleeper branch;
    private Agent<?> victim;

    OutsideAbortTest() {
        use(builder().with(new AiSystem("thief") {
            @Override
            protected void settle() {
                if (victim != null) {
                    branch.abort(victim, "it was robbed");
                    victim = null;
                }
            }
        }));
    }

    private Behavior<Object> holder(Behavior<Object> body) {
        return new Behavior<>("holder") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                Child child = assembly.child(body);
                branch = DeciderContext.of(child);
                return context -> child.tick() == Status.RUNNING ? context.sleep() : Status.SUCCESS;
            }
        };
    }

    @Test
    void theBranchExitsWhileSettlingAndItsParentGoesOnInTheNextThink() {
        test.trace();
        victim = started(holder(uninterruptible(9, sequence(calls.task("A").holdsLease()))));
        test.step();
        calls.expectIgnoringTicks("exit A aborted", "release A");
        assertThat(traced(TraceRecord.Exited.class)).isNotEmpty().allMatch(line -> line.endsWith("it was robbed"));
        test.step();
        calls.expectIgnoringTicks("enter A");
    }

    @Test
    void abortingFromInsideATaskIsRefused() {
        started(holder(Behaviors.task("A", context -> {
            refused(() -> branch.abort(context.agent(), "no"), "cannot be aborted from inside a task");
            return Status.RUNNING;
        })));
        assertThat(world.agents().get(0).isRunning("A")).isTrue();
    }
}
