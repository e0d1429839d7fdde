package dev.vigil.examples.guard;

import dev.vigil.agent.AiRandom;
import dev.vigil.agent.Vec;
import dev.vigil.examples.stage.Cell;
import dev.vigil.examples.stage.Flood;
import dev.vigil.examples.stage.Ground;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathRequest;
import java.util.ArrayList;
import java.util.List;

/**
 * Where on a map the story happens.
 *
 * @param lair where the intruder makes its noise
 * @param beat the first guard's route, which is in earshot of the lair but has no view of it
 * @param flight cells along the way that the intruder runs, from the lair to its hideout
 * @param secondHideout where it runs to if it is found there
 */
record Site(Cell lair, List<Cell> beat, List<Cell> flight, Cell secondHideout) {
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
        return new Site(lair, List.of(post, second, third), way(ground, lair, hideout), secondHideout);
    }

    private static List<Cell> way(Ground ground, Cell from, Cell to) {
        NavPath path = new NavPath();
        ground.grid()
                .findPath(new PathRequest().radius(GuardAi.LEGS.radius()).between(from.centre(), to.centre()), path);
        List<Cell> way = new ArrayList<>(List.of(from));
        Vec point = from.centre();
        for (int i = 1; i < path.size(); i++) {
            Vec turn = path.waypoint(i, new Vec());
            for (int left = (int) Math.ceil(point.distanceTo(turn) / 2); left > 0; left--) {
                point.set(point.x + (turn.x - point.x) / left, point.y + (turn.y - point.y) / left);
                way.add(Cell.at(point));
            }
        }
        return way;
    }

    private static int heardNotSeen(Ground ground, Cell from, Cell cell) {
        return from.distanceTo(cell) <= EARSHOT && !ground.inView(from, cell, VIEW) ? MUST : 0;
    }

    Cell hideout() {
        return flight.get(flight.size() - 1);
    }

    /** Whether a guard in this cell would miss the intruder's flight, and so not follow it to the hideout. */
    boolean isOffstage(Ground ground, Cell cell) {
        return cell.distanceTo(lair) > 2 * TO_HIDEOUT
                || flight.stream().noneMatch(step -> ground.inView(step, cell, VIEW));
    }
}
