package dev.vigil.examples.stage;

import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;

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

    /** Plays a new scene at a rate, and says how well it went. */
    public interface Critic {
        double grade(Scene scene, int hz);
    }

    private Rehearsal() {}

    /**
     * For a story that is not one agent's: the first site that earns 1 at every rate, or else the best of so many takes.
     *
     * @param critic grades from 0 to 1
     */
    public static <S> S choose(IntFunction<S> propose, Function<S, Scene> stage, int takes, Critic critic) {
        return search(propose, stage, critic, take -> take < takes ? WHOLE : 0);
    }

    /**
     * A site where the first of the cast plays the whole plot in time, or else the one where it gets furthest.
     *
     * @param propose suggests a site for each take, counted from 0
     * @param stage builds a new scene on a site
     */
    public static <S> S choose(IntFunction<S> propose, Function<S, Scene> stage, int seconds) {
        IntToDoubleFunction wanted = take -> take < FUSSY_TAKES ? TIDY : take < MAX_TAKES ? WHOLE : 0;
        return search(propose, stage, (scene, hz) -> play(scene, seconds, hz), wanted);
    }

    /** @param wanted the grade that is good enough after so many takes */
    private static <S> S search(
            IntFunction<S> propose, Function<S, Scene> stage, Critic critic, IntToDoubleFunction wanted) {
        S best = propose.apply(0);
        double bestGrade = grade(best, stage, critic, 0);
        for (int take = 1; bestGrade < wanted.applyAsDouble(take); take++) {
            S site = propose.apply(take);
            double grade = grade(site, stage, critic, bestGrade);
            if (grade > bestGrade) {
                best = site;
                bestGrade = grade;
            }
        }
        return best;
    }

    /** The worst grade at any rate. It stops early once the site cannot beat {@code rival}. */
    private static <S> double grade(S site, Function<S, Scene> stage, Critic critic, double rival) {
        double worst = TIDY;
        for (int i = 0; i < RATES.length && worst > rival; i++) {
            worst = Math.min(worst, critic.grade(stage.apply(site), RATES[i]));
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
