package dev.vigil.examples.sentry;

import static dev.vigil.examples.stage.Branches.RELEASED;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Space;
import dev.vigil.assets.BehaviorFile;
import dev.vigil.assets.Registry;
import dev.vigil.examples.stage.Beat;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.Ground;
import dev.vigil.examples.stage.Places;
import dev.vigil.examples.stage.Plot;
import dev.vigil.examples.stage.Rehearsal;
import dev.vigil.examples.stage.Role;
import dev.vigil.examples.stage.Scene;
import dev.vigil.examples.stage.TakesBrain;
import dev.vigil.examples.stage.Tiling;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.perception.Perception;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Stages {@link SentryAi}: one sentry that a raider comes for, and the others about the map. */
public final class SentryExample implements TakesBrain<Sentry> {
    private static final GridMap DEPOT = GridMap.ofRows("""
            #######################..#######################
            #.............#..................#.............#
            #..###..###...#...####....####...#...##...##...#
            #..###..###.......####....####.......##...##...#
            #..............................................#
            #######..######......~~~~~~......######..#######
            .....................~~~~~~.....................
            ................................................
            #####..####....###............###....####..#####
            #.........#....###...##..##...###....#.........#
            #...###..............##..##..............###...#
            #.........#..........................#.........#
            #######################..#######################
            """);
    private static final int SENTRIES_PER_DEPOT = 20;

    private static final Set<String> LEAVES = Set.of(
            "combat/attack",
            "combat/move to last seen",
            "combat/look around",
            "investigate/move to clue",
            "investigate/look around",
            "patrol");
    private static final Plot PLOT = Plot.of(
                    "patrol", "investigate", "patrol", RELEASED, "patrol", "combat", "investigate", "patrol")
            .toldIn(18);
    /** Leaves a margin within a run of a minute. */
    private static final int PLOT_SECONDS = 45;

    private static final double RELEASE_AT = 12;
    private static final double POSSESS_AT = 15;
    private static final int SENTRIES_IN_REHEARSAL = 4;

    private final Consumer<ActorOf<Sentry>> possess;

    public SentryExample() {
        this(SentryAi::possess);
    }

    private SentryExample(Consumer<ActorOf<Sentry>> possess) {
        this.possess = possess;
    }

    @Override
    public Registry<Sentry> registry() {
        return SentryTypes.registry();
    }

    @Override
    public Example withBrain(BehaviorFile<Sentry> brain) {
        return new SentryExample(brain::possess);
    }

    @Override
    public String name() {
        return "sentry";
    }

    @Override
    public String summary() {
        return "Sentries patrol, investigate and attack; the game borrows one (behavior tree, aborts, services)";
    }

    @Override
    public int defaultAgents() {
        return 2;
    }

    @Override
    public GridMap map(int agents) {
        return Tiling.repeat(DEPOT, agents, SENTRIES_PER_DEPOT);
    }

    @Override
    public Scene stage(GridMap map, int agents, long seed) {
        Ground ground = new Ground(map);
        Places.requireRoom(ground, agents + 1, 2);
        AiRandom random = new AiRandom(seed);
        Site site = Rehearsal.choose(
                take -> Site.propose(ground, random, 2 + take / 8.0),
                candidate ->
                        new SentryExample().stage(ground, candidate, Math.min(agents, SENTRIES_IN_REHEARSAL), seed),
                PLOT_SECONDS);
        return stage(ground, site, agents, seed);
    }

    static AiWorld world(Game game, GridNavigator level, long seed) {
        return AiWorld.builder(Space.XY)
                .seed(seed)
                .with(game)
                .with(Perception.in(level))
                .with(Movement.on(level))
                .build();
    }

    private Scene stage(Ground ground, Site site, int count, long seed) {
        Game game = new Game(RELEASE_AT, POSSESS_AT, possess);
        AiWorld world = world(game, ground.grid(), seed);
        List<ActorOf<Sentry>> sentries = new ArrayList<>();
        for (Beat beat :
                Beat.deal(ground, count, site.beat(), site.hideout(), cell -> site.isOffstage(ground, cell), seed)) {
            sentries.add(game.spawn(new Sentry(beat.start(), beat.route())));
        }
        List<Role> cast = new ArrayList<>(List.of(new Role(sentries.get(0), 'S', "sentry 1", false)));
        sentries.stream().skip(1).forEach(actor -> cast.add(new Role(actor, 's', "other sentries", false)));
        cast.add(new Role(Raider.spawn(sentries.get(0), site), 'R', "raider", true));
        return new Scene(world, List.copyOf(cast), PLOT, LEAVES);
    }
}
