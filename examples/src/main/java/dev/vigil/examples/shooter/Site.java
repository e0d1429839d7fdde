package dev.vigil.examples.shooter;

import static java.util.Comparator.comparingDouble;

import dev.vigil.agent.AiRandom;
import dev.vigil.examples.stage.Cell;
import dev.vigil.examples.stage.Flood;
import dev.vigil.examples.stage.Ground;
import java.util.stream.Stream;

/** Where on a map two squads start, and the objective between them. */
record Site(Cell red, Cell objective, Cell blue) {
    /** How far each squad walks to the objective, where the map allows. */
    private static final int STEPS = 16;

    private static final int TRIES = 4;

    /** Of a few, the one with the squads furthest apart. */
    static Site propose(Ground ground, AiRandom random) {
        return Stream.generate(() -> around(ground.anyCell(random), ground, random))
                .limit(TRIES)
                .max(comparingDouble(site -> site.red.distanceTo(site.blue)))
                .orElseThrow();
    }

    static Site around(Cell objective, Ground ground, AiRandom random) {
        Flood near = ground.around(objective, STEPS);
        Cell red = near.best(cell -> near.stepsTo(cell) + random.between(0, 3));
        Cell blue = near.best(cell -> cell.distanceTo(red) + random.between(0, 3));
        return new Site(red, objective, blue);
    }
}
