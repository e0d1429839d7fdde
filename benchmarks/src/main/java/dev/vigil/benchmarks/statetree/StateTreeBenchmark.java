package dev.vigil.benchmarks.statetree;

import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Crowd;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Workload;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code statetree} workload. */
@State(Scope.Thread)
@OperationsPerInvocation(Rules.AGENTS)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class StateTreeBenchmark {
    @Param({"vigil", "peer", "floor"})
    public String contestant;

    private Crowd crowd;

    public static Workload workload() {
        Contestant vigil = contestant("vigil");
        Contestant peer = contestant("peer");
        Contestant floor = contestant("floor");
        return new Workload(
                "statetree",
                "one update of one of 10,000 guards with three states",
                List.of(vigil, peer, floor),
                List.of(
                        Target.time(vigil, peer).budget(4).goal(2),
                        Target.time(vigil, floor),
                        Target.noAllocation(vigil)));
    }

    private static Contestant contestant(String name) {
        return Contestant.of(name, StateTreeBenchmark.class, "update").with("contestant", name);
    }

    static Crowd crowd(String name) {
        return switch (name) {
            case "vigil" -> new VigilGuards();
            case "peer" -> new PeerGuards();
            default -> new FloorGuards();
        };
    }

    @Setup
    public void setUp() {
        crowd = crowd(contestant);
    }

    @Benchmark
    public void update() {
        crowd.update();
    }
}
