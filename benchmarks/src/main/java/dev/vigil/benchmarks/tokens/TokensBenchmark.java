package dev.vigil.benchmarks.tokens;

import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Workload;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code tokens} workload. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class TokensBenchmark {
    /** Until the fights are out of step with one another. */
    private static final int SETTLING_UPDATES = 600;

    @Param({"1000", "10000"})
    public int targets;

    @Param({"false", "true"})
    public boolean plain;

    /** They are updated in turn. Ten small ones do the work of a large one, in as much memory. */
    @Param({"1", "10"})
    public int worlds;

    private Brawls[] brawls;

    public static Workload workload() {
        Contestant usual = contestant(1000, false);
        Contestant large = contestant(10_000, false);
        Contestant usualPlain = contestant(1000, true);
        Contestant largePlain = contestant(10_000, true);
        Contestant split = tenWorlds(false);
        Contestant splitPlain = tenWorlds(true);
        return new Workload(
                "tokens",
                "one update of so many targets, each with 10 askers and 2 tokens",
                List.of(usual, large, usualPlain, largePlain, split, splitPlain),
                List.of(
                        Target.growth(large, split),
                        Target.growth(largePlain, splitPlain),
                        Target.noAllocation(usual),
                        Target.noAllocation(usualPlain)));
    }

    private static Contestant contestant(int targets, boolean plain) {
        return Contestant.of(targets + (plain ? " in plain code" : " targets"), TokensBenchmark.class, "update")
                .with("targets", targets)
                .with("plain", plain)
                .with("worlds", 1);
    }

    private static Contestant tenWorlds(boolean plain) {
        return Contestant.of("10 worlds of 1000" + (plain ? " in plain code" : ""), TokensBenchmark.class, "update")
                .with("targets", 1000)
                .with("plain", plain)
                .with("worlds", 10);
    }

    @Setup
    public void setUp() {
        brawls = new Brawls[worlds];
        Arrays.setAll(brawls, unused -> new Brawls(targets, plain));
        for (int i = 0; i < SETTLING_UPDATES; i++) {
            update();
        }
    }

    @Benchmark
    public void update() {
        for (Brawls world : brawls) {
            world.update();
        }
    }
}
