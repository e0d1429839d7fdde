package dev.vigil.benchmarks.frame;

import static dev.vigil.benchmarks.Contestant.TIMED_STEPS;
import static dev.vigil.benchmarks.Contestant.WARM_STEPS;

import dev.vigil.agent.AiWorld;
import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Score;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Target.Sense;
import dev.vigil.benchmarks.Workload;
import dev.vigil.benchmarks.frame.floor.FloorWar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code frame} workload. A war changes as it goes on, so every contestant is timed over the same updates of it. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class FrameBenchmark {
    private static final int FEW = 1000;
    private static final int MANY = 10_000;
    private static final double FOUR_MILLISECONDS = 4e6;

    private static final long SEED = 1;

    @Param({"1000", "10000"})
    public int agents;

    /** An agent's first fight allocates, as does its longest path so far, so a war takes long to be warm. */
    @Param("0")
    public int secondsBefore;

    @Param({"vigil", "floor", "ten worlds", "full detail"})
    public String contestant;

    private Runnable war;

    public static Workload workload() {
        Contestant few = vigil(FEW + " agents", FEW);
        Contestant many = vigil(MANY + " agents", MANY);
        Contestant floorOfFew = of("floor of " + FEW, "floor", FEW).stepByStep();
        Contestant floorOfMany = of("floor of " + MANY, "floor", MANY).stepByStep();
        Contestant split = of("10 worlds of " + FEW, "ten worlds", FEW).stepByStep();
        Contestant fullDetail = of(MANY + " with no level of detail", "full detail", MANY)
                .stepByStep()
                .inOneFork();
        Contestant warm =
                of("100 veterans", "vigil", 100).with("secondsBefore", 2700).inOneFork();
        List<Target> targets = new ArrayList<>(List.of(
                Target.time(many, floorOfMany).budget(3).goal(2),
                Target.time(few, floorOfFew),
                Target.growth(many, split),
                Target.time(fullDetail, many),
                Target.of("99th percentile / median", "x", Sense.AT_MOST, s -> spread(s.get(0)), many)
                        .goal(2),
                Target.of("share of a 60 Hz frame", "%", Sense.AT_MOST, s -> percent(s.get(0)), many)
                        .goal(25),
                Target.of("agents in 4 ms", "", Sense.AT_LEAST, FrameBenchmark::agentsThatFit, few, many),
                Target.noAllocation(warm),
                Target.noAllocation(many),
                Target.of(
                                "mean allocation of " + few.label(),
                                " B",
                                Sense.AT_MOST,
                                unused -> WarMemory.allocationPerUpdate(FEW, SEED))
                        .budget(0)
                        .notYetMet()));
        targets.addAll(counts());
        return new Workload(
                "frame",
                "the median update of the crowd example: senses, trees, paths, tokens and strikes",
                List.of(few, floorOfFew, many, floorOfMany, split, fullDetail, warm),
                targets);
    }

    static Contestant vigil(String label, int agents) {
        return of(label, "vigil", agents).stepByStep();
    }

    private static Contestant of(String label, String contestant, int agents) {
        return Contestant.of(label, FrameBenchmark.class, "update")
                .with("contestant", contestant)
                .with("agents", agents);
    }

    /** Counting slows an update, so it is done apart, over the same updates of the smaller war. */
    private static List<Target> counts() {
        Supplier<Census> vigil = once(() -> Census.ofVigil(FEW, SEED, WARM_STEPS, TIMED_STEPS));
        Supplier<Census> floor = once(() -> Census.ofFloor(FEW, SEED, WARM_STEPS, TIMED_STEPS));
        List<Target> rows = new ArrayList<>();
        BiConsumer<String, ToDoubleFunction<Census>> addPair = (name, count) -> {
            String label = name + " an update among " + FEW;
            rows.add(Target.of(label + ": vigil", "", Sense.AT_MOST, unused -> count.applyAsDouble(vigil.get())));
            rows.add(Target.of(label + ": floor", "", Sense.AT_MOST, unused -> count.applyAsDouble(floor.get())));
        };
        addPair.accept("rays", Census::rays);
        addPair.accept("paths", Census::paths);
        addPair.accept("search work", Census::searchWork);
        addPair.accept("walkers", Census::walkers);
        addPair.accept("hits", Census::hits);
        return rows;
    }

    private static Supplier<Census> once(Supplier<Census> census) {
        List<Census> taken = new ArrayList<>();
        return () -> {
            if (taken.isEmpty()) {
                taken.add(census.get());
            }
            return taken.get(0);
        };
    }

    private static double spread(Score score) {
        return score.slowNanos() / score.nanos();
    }

    private static double percent(Score score) {
        return 100 * score.nanos() * 60 / 1e9;
    }

    /** Along the power law that passes through both measurements. */
    private static double agentsThatFit(List<Score> scores) {
        double few = scores.get(0).nanos();
        double exponent = Math.log(scores.get(1).nanos() / few) / Math.log((double) MANY / FEW);
        return FEW * Math.pow(FOUR_MILLISECONDS / few, 1 / exponent);
    }

    @Setup
    public void setUp() {
        war = switch (contestant) {
            case "floor" -> {
                Wars.rehearseFloor();
                FloorWar floor = Wars.floor(Wars.troopers(agents, SEED), SEED);
                yield floor::update;
            }
            case "ten worlds" -> {
                AiWorld[] worlds = new AiWorld[10];
                Arrays.setAll(worlds, i -> Wars.after(0, agents, SEED + i));
                yield inTurn(worlds);
            }
            case "full detail" -> inTurn(Wars.inFullDetail(agents, SEED));
            default -> {
                if (agents == FEW) {
                    Wars.rehearse();
                }
                yield inTurn(Wars.after(secondsBefore, agents, SEED));
            }
        };
    }

    private static Runnable inTurn(AiWorld... worlds) {
        return () -> {
            for (AiWorld world : worlds) {
                world.update(Wars.DT);
            }
        };
    }

    @Benchmark
    public void update() {
        war.run();
    }
}
