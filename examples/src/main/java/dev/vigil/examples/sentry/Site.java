package dev.vigil.examples.sentry;

import dev.vigil.agent.AiRandom;
import dev.vigil.examples.stage.Cell;
import dev.vigil.examples.stage.Flood;
import dev.vigil.examples.stage.Ground;
import dev.vigil.examples.stage.Trail;
import java.util.List;

/**
 * Where on a map the story happens.
 *
 * @param beat the first sentry's route, which starts at its post
 * @param bang where the firecracker goes off, in earshot of all the beat
 * @param trail the way between the post and the raider's hideout
 */
record Site(List<Cell> beat, Cell bang, Cell hideout, Trail trail) {
    // These are in steps.
    private static final int BEAT = 5;
    private static final int TO_BANG = 6;
    private static final int TO_HIDEOUT = 40;

    /** @param whim how many steps the hideout may be short of the ideal and still be chosen */
    static Site propose(Ground ground, AiRandom random, double whim) {
        Cell post = ground.anyCell(random);
        Flood far = ground.around(post, TO_HIDEOUT);
        Cell hideout = far.best(cell -> far.stepsTo(cell) + random.between(0, whim));
        Cell turn = ground.around(post, BEAT).best(cell -> cell.distanceTo(post) * random.between(1, 2));
        Cell bang = ground.around(post, TO_BANG).best(cell -> Math.min(cell.distanceTo(post), cell.distanceTo(turn)));
        return new Site(
                List.of(post, turn), bang, hideout, Trail.between(ground, post, hideout, SentryAi.LEGS.radius()));
    }

    Cell post() {
        return beat.get(0);
    }

    /** Whether a sentry in this cell would neither hear the firecracker nor see the raider. */
    boolean isOffstage(Ground ground, Cell cell) {
        return cell.distanceTo(bang) > SentryAi.EARS.range() + 1
                && trail.isHiddenFrom(ground, cell, SentryAi.EYES.range() + 1);
    }
}
