package dev.vigil.benchmarks.cover;

import dev.vigil.agent.Vec;
import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Workload;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The {@code cover} workload. */
@State(Scope.Thread)
@OperationsPerInvocation(Battlefield.QUERIES)
public class CoverBenchmark {
    private final Battlefield field = new Battlefield();
    private final CoverFinder vigil = new VigilCover(field);
    private final CoverFinder floor = new FloorCover(field);
    private final Vec spot = new Vec();

    public static Workload workload() {
        Contestant vigil = Contestant.of("vigil", CoverBenchmark.class, "vigil");
        Contestant floor = Contestant.of("floor", CoverBenchmark.class, "floor");
        return new Workload(
                "cover",
                "one query for cover among 400 points on a grid: ground, rays, paths and two scores",
                List.of(vigil, floor),
                List.of(Target.time(vigil, floor).budget(2).goal(1.2), Target.noAllocation(vigil)));
    }

    @Benchmark
    public long vigil() {
        return vigil.checksum(field, spot);
    }

    @Benchmark
    public long floor() {
        return floor.checksum(field, spot);
    }
}
