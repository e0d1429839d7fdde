package dev.vigil.benchmarks.bt;

import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Workload;
import dev.vigil.benchmarks.frame.WarMemory;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The {@code bt}, {@code bt-churn}, {@code bt-scale}, {@code idle} and {@code memory} workloads. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class TreeBenchmark {
    private static final int SOME = 10_000;
    private static final int MANY = 100_000;

    @Param({"vigil", "subclassed", "peer", "floor"})
    public String contestant;

    private Contender contender;
    private Contender[] worlds;

    public static List<Workload> workloads() {
        return List.of(steady(), churning(), scale(), idle(), memory());
    }

    private static Contestant of(String method, String name) {
        return Contestant.of(name, TreeBenchmark.class, method).with("contestant", name);
    }

    private static Workload steady() {
        Contestant vigil = of("busy", "vigil");
        Contestant subclassed = of("busy", "subclassed");
        Contestant peer = of("busy", "peer");
        Contestant floor = of("busy", "floor");
        return new Workload(
                "bt",
                "one update of one of 10,000 agents with 60 nodes; 1% get a fact changed",
                List.of(vigil, subclassed, peer, floor),
                List.of(
                        Target.speed(vigil, peer).budget(5).goal(15),
                        Target.time(vigil, floor).goal(2),
                        Target.speed(subclassed, peer).budget(3).goal(6),
                        Target.noAllocation(vigil)));
    }

    private static Workload churning() {
        return againstPeer("bt-churn", "churn", "the same, but every agent gets a fact changed", 4, 10);
    }

    private static Workload idle() {
        return againstPeer(
                "idle",
                "asleep",
                "one update of one of 100,000 agents whose leaves wait 1 to 3 s; 1% get a fact changed",
                20,
                100);
    }

    private static Workload againstPeer(String name, String method, String summary, double budget, double goal) {
        Contestant vigil = of(method, "vigil");
        Contestant peer = of(method, "peer");
        return new Workload(
                name,
                summary,
                List.of(vigil, peer, of(method, "floor")),
                List.of(Target.speed(vigil, peer).budget(budget).goal(goal), Target.noAllocation(vigil)));
    }

    private static Workload scale() {
        Contestant vigil = of("many", "vigil");
        Contestant split = Contestant.of("vigil in ten worlds", TreeBenchmark.class, "split")
                .with("contestant", "vigil");
        Contestant peer = of("many", "peer");
        return new Workload(
                "bt-scale",
                "one update of one of 100,000 agents with 60 nodes; 1% get a fact changed",
                List.of(vigil, split, peer, of("many", "floor")),
                List.of(Target.growth(vigil, split), Target.speed(vigil, peer), Target.noAllocation(vigil)));
    }

    private static Workload memory() {
        Target fighter = Target.of("a fighting agent", " B", Target.Sense.AT_MOST, scores -> WarMemory.heapPerAgent());
        return new Workload(
                "memory",
                "the heap that one agent with 60 nodes keeps, with its actor and board; and one of the crowd in mid-war",
                List.of(),
                List.of(
                        size("vigil").budget(512).goal(256),
                        size("subclassed").budget(1600),
                        size("peer"),
                        fighter.budget(3000).goal(1500).notYetMet()));
    }

    private static Target size(String contestant) {
        return Target.of(contestant, " B", Target.Sense.AT_MOST, scores -> Footprint.bytesPerAgent(contestant));
    }

    static Contender contender(String name, Rules rules) {
        Contender contender = switch (name) {
            case "peer" -> new PeerTrees(rules);
            case "floor" -> new FloorTrees(rules);
            default -> new VigilTrees(rules, name.equals("subclassed"));
        };
        return contender.start();
    }

    @Setup
    public void setUp(BenchmarkParams run) {
        String method = run.getBenchmark();
        worlds = new Contender[method.endsWith(".split") ? MANY / SOME : 1];
        Rules rules = new Rules(
                run.getOpsPerInvocation() / worlds.length,
                method.endsWith(".churn") ? 100 : 1,
                method.endsWith(".asleep"));
        Arrays.setAll(worlds, unused -> contender(contestant, rules));
        contender = worlds[0];
    }

    @Benchmark
    @OperationsPerInvocation(SOME)
    public void busy() {
        contender.update();
    }

    @Benchmark
    @OperationsPerInvocation(SOME)
    public void churn() {
        contender.update();
    }

    @Benchmark
    @OperationsPerInvocation(MANY)
    public void many() {
        contender.update();
    }

    @Benchmark
    @OperationsPerInvocation(MANY)
    public void split() {
        for (Contender world : worlds) {
            world.update();
        }
    }

    @Benchmark
    @OperationsPerInvocation(MANY)
    public void asleep() {
        contender.update();
    }
}
