package dev.vigil.examples.guard;

import dev.vigil.agent.AiRandom;
import dev.vigil.examples.stage.Cell;
import dev.vigil.examples.stage.Flood;
import dev.vigil.examples.stage.Ground;
import dev.vigil.examples.stage.Trail;
import java.util.List;

/**
 * Where on a map the story happens.
 *
 * @param lair where the intruder makes its noise
 * @param beat the first guard's route, which is in earshot of the lair but has no view of it
 * @param flight the way that the intruder runs, from the lair to its hideout
 * @param secondHideout where it runs to if it is found there
 */
record Site(Cell lair, List<Cell> beat, Trail flight, Cell secondHideout) {
    private static final double VIEW = GuardAi.EYES.range() + 1;
    private static final double EARSHOT = GuardAi.EARS.range() - 1;
    // These are in steps.
    private static final int TO_LAIR = 13;
    private static final int TO_HIDEOUT = 50;
    private static final int BEAT = 7;
    /** A score that outweighs any distance. */
    private static final int MUST = 100;

    /**
     * Puts the lair on the way from the guard's post to a distant hideout, so that the intruder runs away from the guard.
     *
     * @param whim how many steps a cell may be from the ideal one and still be chosen
     */
    static Site propose(Ground ground, AiRandom random, double whim) {
        Cell post = ground.anyCell(random);
        Flood fromPost = ground.around(post, TO_HIDEOUT);
        Cell hideout = fromPost.best(cell -> fromPost.stepsTo(cell) + random.between(0, whim));
        Flood fromHideout = ground.around(hideout, TO_HIDEOUT);
        Cell lair = fromPost.best(cell -> {
            int steps = fromPost.stepsTo(cell);
            double detour = (steps + fromHideout.stepsTo(cell)) / 2.0;
            double score =
                    heardNotSeen(ground, post, cell) - Math.abs(steps - TO_LAIR) - detour + random.between(0, whim);
            return cell.equals(post) ? Double.NEGATIVE_INFINITY : score;
        });
        Cell secondHideout = fromHideout.best(cell -> fromHideout.stepsTo(cell) + fromPost.stepsTo(cell) / 2.0);

        Flood nearPost = ground.around(post, BEAT);
        Cell second =
                nearPost.best(cell -> heardNotSeen(ground, lair, cell) + cell.distanceTo(post) * random.nextDouble());
        Cell third = nearPost.best(
                cell -> heardNotSeen(ground, lair, cell) + Math.min(cell.distanceTo(post), cell.distanceTo(second)));
        return new Site(
                lair,
                List.of(post, second, third),
                Trail.between(ground, lair, hideout, GuardAi.LEGS.radius()),
                secondHideout);
    }

    private static int heardNotSeen(Ground ground, Cell from, Cell cell) {
        return from.distanceTo(cell) <= EARSHOT && !ground.inView(from, cell, VIEW) ? MUST : 0;
    }

    Cell hideout() {
        return flight.end();
    }

    /** Whether a guard in this cell would miss the intruder's flight, and so not follow it to the hideout. */
    boolean isOffstage(Ground ground, Cell cell) {
        return flight.isHiddenFrom(ground, cell, VIEW);
    }
}
