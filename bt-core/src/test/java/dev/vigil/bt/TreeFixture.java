package dev.vigil.bt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.Key;
import dev.vigil.testkit.ScriptedTask;
import dev.vigil.testkit.Sweep;
import dev.vigil.testkit.TestWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Scenarios of one second an update, which are checked call by call and then swept. */
abstract class TreeFixture {
    static final BoolKey ALARM = Key.bool("alarm");
    static final BoolKey OK = Key.bool("ok").withDefault(true);
    static final BoolKey NEAR = Key.bool("near");

    /** The world that is being set up. */
    TestWorld test = new TestWorld().dt(1);

    /** Runs until it is interrupted. */
    ScriptedTask run(String name) {
        return test.calls().task(name);
    }

    /** Succeeds on the given tick. */
    ScriptedTask run(String name, int ticks) {
        return run(name).succeedsOn(ticks);
    }

    ScriptedTask failing(String name) {
        return run(name).failsOn(1);
    }

    /** The calls of a task that starts and does not end. */
    static String starts(String name) {
        return "enter " + name + ", tick " + name;
    }

    static String succeeds(String name) {
        return "tick " + name + ", exit " + name + " succeeded";
    }

    /** The calls of a task that succeeds at once. */
    static String does(String name) {
        return "enter " + name + ", " + succeeds(name);
    }

    static String fails(String name) {
        return starts(name) + ", exit " + name + " failed";
    }

    static String switches(String from, String to) {
        return "exit " + from + " aborted, " + starts(to);
    }

    Script spawn(Behavior<Object> tree) {
        return new Script(test, test.spawn(tree));
    }

    /** Expects these calls, one string an update, and runs both sweeps. */
    void expect(Runnable setUp, String... updates) {
        TestWorld played = fresh(setUp);
        List<String> calls = new ArrayList<>();
        while (calls.size() < updates.length) {
            calls.add(String.join(", ", played.step().calls().take()));
        }
        assertThat(calls).containsExactly(updates);
        new Sweep(updates.length, () -> fresh(setUp)).interruptions().restores();
    }

    TestWorld fresh(Runnable setUp) {
        test = new TestWorld().dt(1);
        setUp.run();
        return test;
    }

    /** What the game writes to one agent's board, and before which update. */
    record Script(TestWorld test, Agent<?> agent) {
        Script at(int update, BoolKey key, boolean value) {
            return at(update, board -> board.set(key, value));
        }

        Script at(int update, Consumer<Blackboard> write) {
            test.before(update, () -> {
                if (agent.isActive()) {
                    write.accept(agent.board());
                }
            });
            return this;
        }

        String explainAfter(int updates) {
            test.step(updates);
            return agent.explain();
        }
    }
}
