package dev.vigil.benchmarks.frame.floor;

import dev.vigil.agent.Space;
import dev.vigil.examples.crowd.Trooper;
import dev.vigil.movement.GridMap;
import dev.vigil.movement.GridNavigator;
import java.util.List;
import java.util.function.IntConsumer;

/** The update, with the scene's level of detail. The counts are totals since the start. */
public final class FloorWar {
    private static final int CAMERA_SLICES = 32;

    private final Troops troops;
    private final UniformGrid grid;
    private final Senses senses;
    private final Paths paths;
    private final Locomotion locomotion;
    private final Melee melee;
    private final Brains brains;
    private final IntConsumer interrupt;
    private final int[] nextThink;
    private final int[] thinkEvery;

    public FloorWar(GridMap map, List<Trooper> troopers, long seed) {
        GridNavigator navigator = new GridNavigator(map, Space.XY);
        Terrain terrain = new Terrain(navigator);
        troops = new Troops(troopers);
        grid = new UniformGrid(troops, map);
        senses = new Senses(troops, grid, terrain);
        paths = new Paths(troops, navigator);
        locomotion = new Locomotion(troops, terrain, paths, new Avoidance(troops, grid, paths));
        melee = new Melee(troops, grid, terrain, senses, locomotion);
        brains = new Brains(troops, senses, paths, locomotion, new Rings(troops, terrain, paths), melee, seed);
        interrupt = brains::interrupt;
        nextThink = new int[troops.count];
        thinkEvery = new int[troops.count];
    }

    public void update() {
        int now = ++troops.now;
        troops.readPoses();
        grid.rebuild();
        setThinkRates(now % CAMERA_SLICES);
        senses.renewRayBudget();
        for (int i = 0; i < nextThink.length; i++) {
            if (nextThink[i] <= now) {
                int period = Math.max(1, thinkEvery[i]);
                nextThink[i] = now + period - (now + i) % period;
                if (!troops.fallen[i]) {
                    senses.look(i);
                }
                brains.think(i);
            }
        }
        paths.serveSearches();
        locomotion.moveAll();
        melee.landBlows(interrupt);
    }

    /** The camera follows the first trooper. */
    private void setThinkRates(int slice) {
        for (int i = slice; i < troops.count; i += CAMERA_SLICES) {
            double distance = troops.distance(i, troops.x[0], troops.y[0]);
            thinkEvery[i] = Troops.updates(distance < 20 ? 0 : distance < 50 ? 0.1 : 0.25);
        }
    }

    /** Those of sight alone, as Vigil counts them. */
    public long rays() {
        return senses.rays;
    }

    public long paths() {
        return paths.searches;
    }

    public long searchWork() {
        return paths.searchWork;
    }

    public long hits() {
        return melee.hits;
    }

    public long deaths() {
        return melee.deaths;
    }
}
