package dev.vigil.benchmarks.paths;

import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Workload;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The {@code paths} workload. The peer does not straighten, so the budget compares paths before straightening. */
@OperationsPerInvocation(Rooms.QUERIES)
public class PathsBenchmark {
    private static final Rooms ROOMS = new Rooms();

    public static Workload workload() {
        Contestant vigil = Contestant.of("vigil", PathsBenchmark.class, "vigil");
        Contestant straightened = Contestant.of("vigil, straightened", PathsBenchmark.class, "straightened");
        Contestant peer = Contestant.of("peer", PathsBenchmark.class, "peer");
        return new Workload(
                "paths",
                "one path across 512 x 512 cells of rooms",
                List.of(vigil, straightened, peer),
                List.of(
                        Target.speed(vigil, peer).budget(100),
                        Target.speed(straightened, peer),
                        Target.noAllocation(straightened)));
    }

    @State(Scope.Thread)
    public static class Vigil {
        final Solver plain = new VigilSolver(ROOMS, false);
        final Solver straightening = new VigilSolver(ROOMS, true);
    }

    @State(Scope.Thread)
    public static class Peer {
        final Solver solver = new PeerSolver(ROOMS);
    }

    @Benchmark
    public long vigil(Vigil state) {
        return state.plain.checksum(ROOMS);
    }

    @Benchmark
    public long straightened(Vigil state) {
        return state.straightening.checksum(ROOMS);
    }

    @Benchmark
    public long peer(Peer state) {
        return state.solver.checksum(ROOMS);
    }
}
