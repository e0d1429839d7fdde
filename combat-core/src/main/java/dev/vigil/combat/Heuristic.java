package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Score;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.tasks.TaskSupport;
import dev.vigil.utility.Curve;

/**
 * One factor in the score of an ability. An option's score is its weight times all of its heuristics, so one that gives 0
 * rules it out. A heuristic must change nothing.
 */
public final class Heuristic<P> {
    /** Rates an ability against a target whose place the agent knows. */
    interface Rating<P> {
        double rate(Facts<P> facts, TaskSupport combat, FighterState self, AbilitySpec ability, AiActor target);
    }

    final String name;
    final Object[] settings;
    private final Rating<P> rating;

    private Heuristic(String name, Rating<P> rating, Object... settings) {
        this.settings = settings;
        this.name = Require.name("a heuristic's name", name);
        this.rating = rating;
    }

    /** The curve of the distance to the target, which counts as 0 up to {@code near} and as 1 from {@code far} on. */
    public static Heuristic<Object> distance(double near, double far, Curve curve) {
        Require.notNull("curve", curve);
        double span = Require.positive("far minus near", far - Require.notNegative("near", near));
        return new Heuristic<>(
                "distance",
                (facts, combat, self, ability, target) ->
                        shape(curve, (combat.rules().distance(self.actor, target) - near) / span),
                near,
                far,
                curve.toString());
    }

    /** The curve of the fraction of its health that the agent has. It is 1 for a fighter without health. */
    public static Heuristic<Object> ownHealth(Curve curve) {
        Require.notNull("curve", curve);
        return new Heuristic<>(
                "own health",
                (facts, combat, self, ability, target) -> shape(
                        curve,
                        self.fraction(GameAttribute.HEALTH, combat.clock().instant())),
                curve.toString());
    }

    /**
     * The curve of how far the target has turned from the agent: 0 when it looks straight at it, 0.5 at a right angle,
     * and 1 with its back turned. It is 0 while the agent does not perceive the target.
     */
    public static Heuristic<Object> targetFacingAway(Curve curve) {
        Require.notNull("curve", curve);
        return new Heuristic<>(
                "target facing away",
                (facts, combat, self, ability, target) -> shape(
                        curve,
                        facts.agent().isSureOf(target) ? combat.positioning().turnedAway(target, self.actor) : 0),
                curve.toString());
    }

    /** A factor from {@code low} to {@code high}, drawn anew for each choice. */
    public static Heuristic<Object> random(double low, double high) {
        Require.between("low", low, 0, Require.notNegative("high", high));
        return new Heuristic<>(
                "chance", (facts, combat, self, ability, target) -> low + (high - low) * facts.roll(), low, high);
    }

    /** 1 if the option's ability would knock the target into a dangerous zone from somewhere, and otherwise 0. See {@link Hazards#lineUp}. */
    public static Heuristic<Object> knocksIntoHazard() {
        return new Heuristic<>(
                "knocks into a hazard",
                (facts, combat, self, ability, target) -> combat.hazards().findShove(self, ability, target) ? 1 : 0);
    }

    /** 1 while the condition holds, and otherwise 0. */
    public static <P> Heuristic<P> when(Condition<P> condition) {
        return new Heuristic<>(
                Require.notNull("condition", condition).name(),
                (facts, combat, self, ability, target) -> condition.test(facts) ? 1 : 0,
                condition);
    }

    /** The game's own. The score may be above 1; NaN and negative numbers count as 0. */
    public static <P> Heuristic<P> of(String name, Score<P> score) {
        Require.notNull("score", score);
        return new Heuristic<>(name, (facts, combat, self, ability, target) -> score.score(facts), score);
    }

    private static double shape(Curve curve, double x) {
        return Math.min(1, curve.apply(Math.max(0, Math.min(1, x))));
    }

    @SuppressWarnings("unchecked") // Facts only ever give out the pawn.
    double rate(Facts<? extends P> facts, TaskSupport combat, FighterState self, AbilitySpec ability, AiActor target) {
        double value = rating.rate((Facts<P>) facts, combat, self, ability, target);
        return value > 0 ? Math.min(value, Double.MAX_VALUE) : 0;
    }

    @Override
    public String toString() {
        return name;
    }
}
