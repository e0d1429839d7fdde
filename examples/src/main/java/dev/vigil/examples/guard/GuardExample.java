package dev.vigil.examples.guard;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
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
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Stages {@link GuardAi}: one guard in earshot of an intruder, and the others about the map. */
public final class GuardExample implements TakesBrain<Guard> {
    private static final GridMap KEEP = GridMap.ofRows("""
            ##########################..##########################
            #..........#............................#............#
            #..##..##..#.....##....##..##....##.....#..###..###..#
            #................##....##..##....##........#......#..#
            #..##..##..................................#......#..#
            #..........#............................#..###..###..#
            #####..#####.........~~~~~~~~~~.........#............#
            .....................~~~####~~~.........#####..####...
            .....................~~~####~~~.......................
            ###..#######.........~~~~~~~~~~.........###..#########
            #......#...#............................#......#.....#
            #......#.........##....##..##....##.....#......#.....#
            #..........#.....##....##..##....##..................#
            #......#...#............................#......#.....#
            ##########################..##########################
            """);
    private static final int GUARDS_PER_KEEP = 40;

    private static final Plot PLOT = Plot.of("patrol", "investigate", "chase", "investigate", "patrol");
    /** Leaves a margin within a run of a minute. */
    private static final int PLOT_SECONDS = 40;

    private static final int GUARDS_IN_REHEARSAL = 8;

    private final BiFunction<AiWorld, Guard, Agent<Guard>> spawn;

    public GuardExample() {
        this(GuardAi::spawn);
    }

    private GuardExample(BiFunction<AiWorld, Guard, Agent<Guard>> spawn) {
        this.spawn = spawn;
    }

    @Override
    public Registry<Guard> registry() {
        return Registry.<Guard>standard().route("route", "The guard's own beat.", Guard::route);
    }

    @Override
    public Example withBrain(BehaviorFile<Guard> brain) {
        return new GuardExample((world, guard) -> brain.possess(world.add(guard, Guard.POSE, Faction.of("guards"))));
    }

    @Override
    public String name() {
        return "guard";
    }

    @Override
    public String summary() {
        return "Guards patrol, investigate a noise, chase an intruder and give up (state tree, sight, hearing)";
    }

    @Override
    public int defaultAgents() {
        return 2;
    }

    @Override
    public GridMap map(int agents) {
        return Tiling.repeat(KEEP, agents, GUARDS_PER_KEEP);
    }

    @Override
    public Scene stage(GridMap map, int agents, long seed) {
        Ground ground = new Ground(map);
        Places.requireRoom(ground, agents + 1, 2);
        AiRandom random = new AiRandom(seed);
        Site site = Rehearsal.choose(
                take -> Site.propose(ground, random, 2 + take / 4.0),
                candidate -> new GuardExample().stage(ground, candidate, Math.min(agents, GUARDS_IN_REHEARSAL), seed),
                PLOT_SECONDS);
        return stage(ground, site, agents, seed);
    }

    private Scene stage(Ground ground, Site site, int guards, long seed) {
        AiWorld world = GuardAi.world(ground.grid(), seed);
        List<Role> cast = new ArrayList<>();
        for (Beat beat :
                Beat.deal(ground, guards, site.beat(), site.lair(), cell -> site.isOffstage(ground, cell), seed)) {
            cast.add(guard(world, cast.size() + 1, beat));
        }
        cast.add(new Role(Intruder.spawn(world, site), 'I', "intruder", true));
        return new Scene(world, List.copyOf(cast), PLOT);
    }

    private Role guard(AiWorld world, int number, Beat beat) {
        AiActor actor = spawn.apply(world, new Guard(beat.start(), beat.route()))
                .actor()
                .named("guard " + number);
        return number == 1 ? new Role(actor, 'G', "guard 1", false) : new Role(actor, 'g', "other guards", false);
    }
}
