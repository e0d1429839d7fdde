package dev.vigil.benchmarks.hearing;

import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Crowd;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Workload;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code hearing} workload. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class HearingBenchmark {
    /** Until memories expire as fast as they are made, and have all the room that they need. */
    private static final int SETTLING_UPDATES = 10 * Town.FORGET_UPDATES;

    @Param({"vigil", "floor"})
    public String contestant;

    private Crowd crowd;

    public static Workload workload() {
        Contestant vigil = contestant("vigil");
        Contestant floor = contestant("floor");
        return new Workload(
                "hearing",
                "one update of 10,000 listeners and 100 noises, with memory and events",
                List.of(vigil, floor),
                List.of(Target.time(vigil, floor).budget(3).goal(1.5), Target.noAllocation(vigil)));
    }

    private static Contestant contestant(String name) {
        return Contestant.of(name, HearingBenchmark.class, "update").with("contestant", name);
    }

    static Listeners listeners(String name, int count) {
        return name.equals("vigil") ? new VigilListeners(new Town(count)) : new FloorListeners(new Town(count));
    }

    @Setup
    public void setUp() {
        crowd = listeners(contestant, 10_000);
        for (int i = 0; i < SETTLING_UPDATES; i++) {
            crowd.update();
        }
    }

    @Benchmark
    public void update() {
        crowd.update();
    }
}
