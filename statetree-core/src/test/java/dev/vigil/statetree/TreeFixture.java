package dev.vigil.statetree;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.TraceRecord;
import dev.vigil.testkit.CallLog;
import dev.vigil.testkit.ScriptedTask;
import dev.vigil.testkit.TestWorld;
import java.util.List;

/** What the state tree's tests share. */
abstract class TreeFixture {
    static final GameTag GO = GameTag.of("go");
    static final GameTag BACK = GameTag.of("back");
    static final GameTag NOISE = GameTag.of("noise");
    static final BoolKey X = Key.bool("x");
    static final BoolKey Y = Key.bool("y");

    final TestWorld test = new TestWorld().dt(1);
    final CallLog calls = test.calls();
    Agent<AiActor> agent;

    static StateTree.Builder<Object> tree() {
        return StateTree.named("tree");
    }

    ScriptedTask task(String name) {
        return calls.task(name);
    }

    StateTree.Builder<Object> withBAndC(StateTree.Builder<Object> tree) {
        return tree.state("b", s -> s.run(task("B"))).state("c", s -> s.run(task("C")));
    }

    /** Spawns the agent without stepping. */
    void spawn(StateTree.Builder<Object> tree) {
        test.trace();
        agent = test.spawn(tree.build());
    }

    /** Spawns the agent, runs its first update and forgets the calls so far. */
    void start(StateTree.Builder<Object> tree) {
        spawn(tree);
        test.step();
        calls.take();
    }

    void send(GameTag... tags) {
        for (GameTag tag : tags) {
            agent.send(tag);
        }
        test.step();
    }

    void set(BoolKey key, boolean value) {
        agent.board().set(key, value);
        test.step();
    }

    /** The active states, as the trace has them. */
    String path() {
        List<TransitionTaken> taken = records(TransitionTaken.class);
        return String.join("/", taken.get(taken.size() - 1).to());
    }

    <T extends TraceRecord> List<T> records(Class<T> type) {
        return test.trace().stream().filter(type::isInstance).map(type::cast).toList();
    }
}
