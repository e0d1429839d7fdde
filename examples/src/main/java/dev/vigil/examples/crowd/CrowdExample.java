package dev.vigil.examples.crowd;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stage.Example;
import dev.vigil.examples.stage.Ground;
import dev.vigil.examples.stage.Narrator;
import dev.vigil.examples.stage.Places;
import dev.vigil.examples.stage.Plot;
import dev.vigil.examples.stage.Role;
import dev.vigil.examples.stage.Scene;
import dev.vigil.examples.stage.Tiling;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Stages {@link TrooperAi} in companies of four factions. Each holds its own ground, and scouts a neighbour's. */
public final class CrowdExample implements Example {
    private static final GridMap RUINS = GridMap.ofRows("""
            ................................
            ................................
            ...#######..##........###.......
            ...#.........#........###.......
            ...#.........#..................
            ...#............................
            .............#..............#...
            ...#.........#..............#...
            ...###..######.....#####....#...
            ............................#...
            ................................
            ................................
            ......##............####..###...
            ......##............#.......#...
            ..............#.....#...........
            ..............#.............#...
            ..#####.......#.....#.......#...
            ..............#.....###..####...
            ................................
            ................................
            """);
    private static final int TROOPERS_PER_RUINS = 25;
    private static final int COMPANY = 50;
    private static final int ONE_SCOUT_IN = 5;

    @Override
    public String name() {
        return "crowd";
    }

    @Override
    public String summary() {
        return "Four factions patrol, notice, chase and fight, at any size (level of detail, caps, the profiler)";
    }

    @Override
    public int defaultAgents() {
        return 200;
    }

    @Override
    public GridMap map(int agents) {
        int copies = (agents + TROOPERS_PER_RUINS - 1) / TROOPERS_PER_RUINS;
        int across = (int) Math.sqrt(copies);
        return Tiling.grid(RUINS, across, (copies + across - 1) / across);
    }

    @Override
    public Scene stage(GridMap map, int agents, long seed) {
        Ground ground = new Ground(map);
        Places.requireRoom(ground, agents, 0);
        AiRandom random = new AiRandom(seed);
        Places places = new Places(ground, random);
        List<List<Vec>> companies = Companies.of(
                Stream.generate(() -> places.take(cell -> true)).limit(agents).toList(), COMPANY);

        AiWorld world = War.world(ground.grid(), new Camera(), agents, seed);
        List<Role> cast = new ArrayList<>();
        for (int number = 0; number < companies.size(); number++) {
            List<Vec> company = companies.get(number);
            List<Vec> neighbour = companies.get(Math.min(number ^ 1, companies.size() - 1));
            Faction side = War.SIDES.get(number % War.SIDES.size());
            for (Vec camp : company) {
                List<Vec> furthest = cast.size() % ONE_SCOUT_IN == 0 ? neighbour : company;
                Route route = Route.loop(any(company, random), any(furthest, random), camp)
                        .pausing(2);
                ActorOf<Trooper> actor = world.add(new Trooper(side, camp, route), Trooper.POSE, side)
                        .named(side.name() + " " + (cast.size() + 1));
                TrooperAi.possess(actor);
                cast.add(new Role(actor, side.name().charAt(0), side.name(), false));
            }
        }
        return new Scene(world, List.copyOf(cast), Plot.of("patrol", "chase", "fight"));
    }

    private static Vec any(List<Vec> places, AiRandom random) {
        return places.get(random.nextInt(places.size()));
    }

    @Override
    public Narrator narrator(Scene scene) {
        return new WarReport(scene);
    }
}
