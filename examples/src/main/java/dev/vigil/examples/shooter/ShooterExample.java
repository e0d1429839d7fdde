package dev.vigil.examples.shooter;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Space;
import dev.vigil.assets.BehaviorFile;
import dev.vigil.assets.Registry;
import dev.vigil.examples.stage.Cell;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.Ground;
import dev.vigil.examples.stage.Narrator;
import dev.vigil.examples.stage.NoRoomException;
import dev.vigil.examples.stage.Plot;
import dev.vigil.examples.stage.Prop;
import dev.vigil.examples.stage.Rehearsal;
import dev.vigil.examples.stage.Scene;
import dev.vigil.examples.stage.TakesBrain;
import dev.vigil.examples.stage.Tiling;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import dev.vigil.movement.Movement;
import dev.vigil.perception.Perception;
import dev.vigil.query.Queries;
import java.util.List;
import java.util.Set;

/** Stages {@link SoldierAi}: two squads that are sent to the same objective. A large cast has many such fights. */
public final class ShooterExample implements TakesBrain<Object> {
    static final int SOLDIERS_A_FIGHT = 12;

    private static final GridMap RUINS = GridMap.ofRows("""
            #####################....#####################
            #............................................#
            #....##........###...............##..........#
            #....##........#.................##.....#....#
            #.......................................#....#
            #..........#...............#.................#
            #..........#...............###...............#
            ..............................................
            ....##.............~~~~..............##.......
            ....##.............~~~~..............##.......
            ..............................................
            #............###..............#..............#
            #..............#..............#..............#
            #.....#.................##...............##..#
            #.....#.................##.......###.....##..#
            #............................................#
            #####################....#####################
            """);

    private static final Plot PLOT = Plot.of("advance", "attack", "find cover", "reload", "flank", "retreat");
    /** Copies for more would pass the limit on a map's width, so a larger cast shares them. */
    private static final int MOST_TILED = 90_000;

    private static final int CELLS_A_SOLDIER = 4;
    private static final int LEAST_CELLS = 40;
    /** Other fights keep so far from the first, where the map allows. */
    private static final double OFFSTAGE = 45;

    private static final int TRIES = 20;
    private static final int TAKES = 40;

    private final Soldier.Training training;

    public ShooterExample() {
        this(Soldier::train);
    }

    private ShooterExample(Soldier.Training training) {
        this.training = training;
    }

    @Override
    public Registry<Object> registry() {
        return SoldierTypes.registry();
    }

    @Override
    public Example withBrain(BehaviorFile<Object> brain) {
        return new ShooterExample(brain::possess);
    }

    @Override
    public String name() {
        return "shooter";
    }

    @Override
    public String summary() {
        return "Two squads shoot, take cover, reload, flank and retreat (utility scoring, environment queries)";
    }

    @Override
    public int defaultAgents() {
        return 6;
    }

    @Override
    public GridMap map(int agents) {
        return Tiling.repeat(RUINS, Math.min(agents, MOST_TILED), SOLDIERS_A_FIGHT);
    }

    @Override
    public Scene stage(GridMap map, int agents, long seed) {
        Ground ground = new Ground(map);
        int needed = Math.max(LEAST_CELLS, CELLS_A_SOLDIER * agents);
        if (ground.size() < needed) {
            throw new NoRoomException("there is no room for a firefight of " + agents + ", which needs " + needed
                    + " connected walkable cells: the map has " + ground.size());
        }
        AiRandom random = new AiRandom(seed);
        Site site = Rehearsal.choose(
                take -> Site.propose(ground, random),
                candidate -> new ShooterExample().stage(ground, candidate, firstFight(agents), seed),
                agents == 1 ? 1 : TAKES,
                Drill::grade);
        return stage(ground, site, agents, seed);
    }

    @Override
    public Narrator narrator(Scene scene) {
        return new BattleReport(scene);
    }

    static AiWorld world(GridNavigator level, long seed) {
        return AiWorld.builder(Space.XY)
                .seed(seed)
                .with(Perception.in(level))
                .with(Movement.on(level))
                .with(Queries.in(level))
                .build();
    }

    /** How many of those who have no fight yet go into the next. Nobody is left over to fight alone. */
    static int firstFight(int soldiers) {
        return soldiers <= SOLDIERS_A_FIGHT ? soldiers : Math.min(SOLDIERS_A_FIGHT, soldiers / 4 * 2);
    }

    Scene stage(Ground ground, Site site, int soldiers, long seed) {
        AiWorld world = world(ground.grid(), seed);
        AiRandom random = new AiRandom(~seed);
        Deployment deployment = new Deployment(world, training, ground, random);
        deployment.addFight(site, firstFight(soldiers));
        for (int left = soldiers - firstFight(soldiers); left > 0; left -= firstFight(left)) {
            deployment.addFight(Site.around(offstage(ground, site, random), ground, random), firstFight(left));
        }
        List<Prop> props = List.of(new Prop(site.objective(), 'X', "objective"));
        return new Scene(world, deployment.cast(), PLOT, Set.copyOf(PLOT.states()), props);
    }

    private static Cell offstage(Ground ground, Site site, AiRandom random) {
        Cell cell = ground.anyCell(random);
        for (int tries = 1; tries < TRIES && cell.distanceTo(site.objective()) < OFFSTAGE; tries++) {
            cell = ground.anyCell(random);
        }
        return cell;
    }
}
