package dev.vigil.testkit;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.RestoreReport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** See {@link Sweep#restores}. */
final class RestoreSweep {
    /** What an update did, and the state after it. */
    private record Frame(long hash, List<String> trace, List<String> calls) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Saved(byte[] world, List<Object> game) {}

    private final Supplier<TestWorld> scenario;
    private final int updates;
    private final List<Frame> frames = new ArrayList<>();

    RestoreSweep(Supplier<TestWorld> scenario, int updates) {
        this.scenario = scenario;
        this.updates = updates;
    }

    void run() {
        TestWorld original = scenario.get();
        List<Saved> saves = new ArrayList<>();
        for (int update = 0; update <= updates; update++) {
            frames.add(frame(update == 0 ? original : original.step()));
            List<Object> game = new ArrayList<>();
            original.gameState.forEach(state -> game.add(state.save().get()));
            saves.add(new Saved(original.world().save(), game));
        }
        for (int update = 0; update < updates; update++) {
            replay(scenario.get(), update, saves.get(update), "a new world");
            // A handle that the script holds would go stale if its actor were removed before the roll-back.
            TestWorld ahead = scenario.get();
            List<Agent<?>> agents = ahead.world().agents();
            List<AiActor> actors = new ArrayList<>(ahead.world().actors());
            ahead.step(updates);
            if (agents.stream().allMatch(Agent::isActive) && actors.stream().noneMatch(AiActor::isRemoved)) {
                replay(ahead, update, saves.get(update), "a world that had run on");
            }
        }
    }

    private void replay(TestWorld test, int from, Saved saved, String into) {
        try {
            frame(test);
            for (int i = 0; i < saved.game.size(); i++) {
                test.gameState.get(i).restore(saved.game.get(i));
            }
            RestoreReport report = test.world().restore(saved.world, test.restoreOptions);
            if (!report.isExact()) {
                throw new AssertionError("the restore was not exact: " + report);
            }
            test.updates = from;
            test.calls().take(); // Whatever restored() hooks noted has no match in the original.
            compare(new Frame(frames.get(from).hash, new ArrayList<>(), new ArrayList<>()), frame(test), "the restore");
            while (test.updates < updates) {
                Frame frame = frame(test.step());
                compare(frames.get(test.updates), frame, "update " + test.updates);
            }
        } catch (AssertionError | RuntimeException cause) {
            throw Sweep.failure("saved after update " + from + " and restored into " + into, cause);
        }
    }

    private static Frame frame(TestWorld test) {
        List<String> trace = new ArrayList<>();
        test.trace().forEach(record -> trace.add(record.toString()));
        test.trace().clear();
        return new Frame(test.world().hash(), trace, test.calls().take());
    }

    private static void compare(Frame expected, Frame actual, String when) {
        same(expected.calls, actual.calls, "the calls in " + when);
        same(expected.trace, actual.trace, "the trace of " + when);
        same(Long.toHexString(expected.hash), Long.toHexString(actual.hash), "the hash after " + when);
    }

    private static void same(Object expected, Object actual, String what) {
        if (!expected.equals(actual)) {
            throw new AssertionError(what + " should be " + expected + " but is " + actual);
        }
    }
}
