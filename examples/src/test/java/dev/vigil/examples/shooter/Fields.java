package dev.vigil.examples.shooter;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.examples.stage.Ground;
import dev.vigil.examples.stage.Scene;
import dev.vigil.movement.GridMap;

/** Fights on sites that no rehearsal has picked. */
final class Fields {
    private Fields() {}

    static Scene scene(GridMap map, int soldiers, long seed) {
        Ground ground = new Ground(map);
        return new ShooterExample().stage(ground, Site.propose(ground, new AiRandom(seed)), soldiers, seed);
    }

    /** On the example's own map. */
    static AiWorld fight(int soldiers, long seed) {
        return scene(new ShooterExample().map(soldiers), soldiers, seed).world();
    }
}
