package dev.vigil.benchmarks.frame;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.RestoreReport;
import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Target.Sense;
import dev.vigil.benchmarks.Workload;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code snapshot} workload. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class SnapshotBenchmark {
    private static final int AGENTS = 1000;
    private static final int SECONDS = 15;

    private AiWorld world;
    private byte[] snapshot;

    public static Workload workload() {
        Contestant save = Contestant.of("save", SnapshotBenchmark.class, "save");
        Contestant restore = Contestant.of("restore", SnapshotBenchmark.class, "restore");
        Contestant update = FrameBenchmark.vigil("an update", AGENTS);
        return new Workload(
                "snapshot",
                "saving and restoring the crowd example, with 1,000 agents in mid-war",
                List.of(save, restore, update),
                List.of(
                        Target.time(save, update).goal(2),
                        Target.time(restore, update).goal(2),
                        Target.of("size for an agent", " B", Sense.AT_MOST, unused -> bytesForAnAgent())));
    }

    private static double bytesForAnAgent() {
        return (double) Wars.after(SECONDS, AGENTS, 1).save().length / AGENTS;
    }

    @Setup
    public void setUp() {
        world = Wars.after(SECONDS, AGENTS, 1);
        snapshot = world.save();
    }

    @Benchmark
    public byte[] save() {
        return world.save();
    }

    @Benchmark
    public RestoreReport restore() {
        return world.restore(snapshot);
    }
}
