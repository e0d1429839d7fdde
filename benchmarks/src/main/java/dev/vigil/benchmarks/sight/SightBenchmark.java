package dev.vigil.benchmarks.sight;

import dev.vigil.benchmarks.Contestant;
import dev.vigil.benchmarks.Crowd;
import dev.vigil.benchmarks.Target;
import dev.vigil.benchmarks.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The {@code sight} workloads. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class SightBenchmark {
    /** Until memories expire as fast as they are made. */
    private static final int SETTLING_UPDATES = 2 * Walkers.FORGET_UPDATES;

    @Param({"vigil", "peer", "peer with a grid", "floor"})
    public String contestant;

    @Param({"open", "rays", "room", "clusters", "large", "ten worlds"})
    public String scene;

    private Crowd[] crowds;

    public static Workload workload() {
        Contestant vigil = contestant("vigil", "open");
        Contestant peer = contestant("peer", "open");
        Contestant fedPeer = contestant("peer with a grid", "open");
        Contestant floor = contestant("floor", "open");
        return new Workload(
                "sight",
                "one update of 10,000 observers, with memory and events",
                List.of(vigil, peer, fedPeer, floor),
                List.of(
                        Target.speed(vigil, peer).budget(100),
                        Target.speed(vigil, fedPeer).goal(3),
                        Target.time(vigil, floor).budget(2),
                        Target.noAllocation(vigil)));
    }

    public static Workload variants() {
        List<Contestant> contestants = new ArrayList<>();
        List<Target> targets = new ArrayList<>();
        for (String scene : List.of("rays", "room", "clusters")) {
            Contestant vigil = contestant("vigil", scene);
            Contestant floor = contestant("floor", scene);
            contestants.addAll(List.of(vigil, floor));
            targets.addAll(List.of(Target.time(vigil, floor), Target.noAllocation(vigil)));
        }
        return new Workload(
                "sight-variants",
                "sight with rays over 5% walls, with 1,000 in one room, and in two clusters a million units apart",
                contestants,
                targets);
    }

    public static Workload scale() {
        Contestant large = contestant("vigil", "large");
        Contestant split = contestant("vigil", "ten worlds");
        Contestant floor = contestant("floor", "large");
        return new Workload(
                "sight-scale",
                "one update of 100,000 observers, in one world (large) and in ten",
                List.of(large, split, floor),
                List.of(Target.growth(large, split), Target.time(large, floor), Target.noAllocation(large)));
    }

    private static Contestant contestant(String name, String scene) {
        return Contestant.of(scene.equals("open") ? name : name + " (" + scene + ")", SightBenchmark.class, "update")
                .with("contestant", name)
                .with("scene", scene);
    }

    /** The observers of a scene, where {@code count} is the size of the open one. */
    static Watchers watchers(String name, String scene, int count) {
        Walkers walkers = switch (scene) {
            case "room" -> Walkers.inOneRoom(count / 10);
            case "clusters" -> Walkers.inTwoClusters(count);
            case "large" -> Walkers.spread(10 * count);
            default -> Walkers.spread(count);
        };
        Walls walls = scene.equals("rays") ? new Walls(walkers.side) : null;
        return switch (name) {
            case "vigil" -> new VigilWatchers(walkers, walls);
            case "floor" -> new FloorWatchers(walkers, walls);
            default -> new PeerWatchers(walkers, !name.equals("peer"));
        };
    }

    @Setup
    public void setUp() {
        crowds = new Crowd[scene.equals("ten worlds") ? 10 : 1];
        Arrays.setAll(crowds, unused -> watchers(contestant, scene, 10_000));
        for (int i = 0; i < SETTLING_UPDATES && !(crowds[0] instanceof PeerWatchers); i++) {
            update();
        }
    }

    @Benchmark
    public void update() {
        for (Crowd crowd : crowds) {
            crowd.update();
        }
    }
}
