package dev.vigil.benchmarks.utility;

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

/** The {@code utility} workload. */
@State(Scope.Thread)
@OperationsPerInvocation(Rules.AGENTS)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class UtilityBenchmark {
    @Param({"vigil", "lambdas", "plain", "peer", "floor"})
    public String contestant;

    private Crowd crowd;

    public static Workload workload() {
        Contestant vigil = contestant("vigil", "vigil");
        Contestant lambdas = contestant("vigil, lambdas", "lambdas");
        Contestant plain = contestant("vigil, plain code", "plain");
        Contestant peer = contestant("naive calls", "peer");
        Contestant floor = contestant("floor", "floor");
        return new Workload(
                "utility",
                "one decision of one of 10,000 agents, among 8 actions with 4 considerations each",
                List.of(vigil, lambdas, plain, peer, floor),
                List.of(
                        Target.time(vigil, floor).budget(3).goal(1.5),
                        Target.time(lambdas, floor),
                        Target.time(plain, floor),
                        Target.speed(vigil, peer),
                        Target.noAllocation(vigil),
                        Target.noAllocation(lambdas),
                        Target.noAllocation(plain)));
    }

    private static Contestant contestant(String label, String name) {
        return Contestant.of(label, UtilityBenchmark.class, "update").with("contestant", name);
    }

    static Crowd crowd(String name) {
        return switch (name) {
            case "vigil" -> new VigilBrains(false, false);
            case "lambdas" -> new VigilBrains(false, true);
            case "plain" -> new VigilBrains(true, false);
            case "peer" -> new NaiveBrains();
            default -> new FloorBrains();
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
