package dev.vigil.examples.stage;

import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * Finds where on a map to stage a scene. Geometry can suggest a site, but only playing the scene shows whether its plot
 * comes about there, and that takes a few milliseconds.
 */
public final class Rehearsal {
    private static final int MAX_TAKES = 200;
    /** After so many takes, one that has the whole plot will do even if it is untidy. */
    private static final int FUSSY_TAKES = 20;
    /** A plot that comes about at each of these rates does not hang on a near thing. */
    private static final int[] RATES = {20, 30, 60, 144};
    /** In a tidy take the lead stays in each state for at least so many seconds. */
    private static final double DWELL = 1.5;

    // A take that has only a part of the plot is graded from 0 up to WHOLE.
    private static final double WHOLE = 1;
    private static final double TIDY = 2;

    private Rehearsal() {}

    /**
     * A site where the first of the cast plays the whole plot in time, or else the one where it gets furthest.
     *
     * @param propose suggests a site for each take, counted from 0
     * @param stage builds a new scene on a site
     */
    public static <S> S choose(IntFunction<S> propose, Function<S, Scene> stage, int seconds) {
        S best = propose.apply(0);
        double bestGrade = grade(best, stage, seconds, 0);
        for (int take = 1; take < MAX_TAKES && bestGrade < (take < FUSSY_TAKES ? TIDY : WHOLE); take++) {
            S site = propose.apply(take);
            double grade = grade(site, stage, seconds, bestGrade);
            if (grade > bestGrade) {
                best = site;
                bestGrade = grade;
            }
        }
        return best;
    }

    /** The worst grade at any rate. It stops early once the site cannot beat {@code rival}. */
    private static <S> double grade(S site, Function<S, Scene> stage, int seconds, double rival) {
        double worst = TIDY;
        for (int i = 0; i < RATES.length && worst > rival; i++) {
            worst = Math.min(worst, play(stage.apply(site), seconds, RATES[i]));
        }
        return worst;
    }

    private static double play(Scene scene, int seconds, int hz) {
        Story story = new Story(scene);
        for (int update = 0; update < seconds * hz; update++) {
            scene.world().update(1.0 / hz);
        }
        Part lead = story.parts().get(0);
        int length = scene.plot().states().size();
        int progress = scene.plot().progress(lead.states());
        if (progress < length) {
            return WHOLE * progress / length;
        }
        boolean brief = story.parts().stream()
                .allMatch(part -> part.states().size() <= length
                        && part.stepCount <= scene.plot().maxSteps());
        return brief && lead.shortestStay() >= DWELL ? TIDY : WHOLE;
    }
}
