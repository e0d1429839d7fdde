package dev.vigil.testkit;

import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitFor;
import static dev.vigil.agent.Behaviors.waitSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The snippets of docs/testing.md. */
class TestingManualTest {

    @Test
    void byHand() {
        TestWorld test = new TestWorld();
        CallLog calls = test.calls();
        Agent<AiActor> agent = test.spawn(sequence(calls.task("aim").succeedsOn(2), calls.task("fire")));

        test.step(2);
        calls.expect("enter aim", "tick aim", "tick aim", "exit aim succeeded", "enter fire", "tick fire");
        agent.interrupt("staggered");
        calls.expect("exit fire aborted");
        agent.setBehavior(waitSeconds(0.5));
        test.step(1000);
        assertThat(Allocation.bytes(() -> test.step(1000))).isZero();
    }

    @Test
    void sweeps() {
        GameTag go = GameTag.of("go");
        Supplier<TestWorld> scenario = () -> {
            TestWorld test = new TestWorld();
            ScriptedTask attack = test.calls().task("attack").holdsLease().succeedsOn(4);
            Agent<AiActor> agent = test.spawn(sequence(waitFor(go), attack));
            return test.before(3, () -> agent.send(go));
        };
        new Sweep(10, scenario).interruptions().restores();
    }
}
