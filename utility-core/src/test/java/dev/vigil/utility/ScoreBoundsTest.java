package dev.vigil.utility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Space;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** A brain of gauges decides from bounds. Its twin of lambdas has none to go by, and scores exactly. */
class ScoreBoundsTest {
    private static final List<Curve> CURVES = List.of(
            Curve.linear(),
            Curve.falling(),
            Curve.power(2),
            Curve.power(0.1),
            Curve.logistic(10, 0.5),
            Curve.logistic(-200, 0.3),
            Curve.logit(6, 0.5),
            Curve.step(0.5),
            Curve.smoothstep().between(0.9, 1),
            Curve.bell(0.51, 0.002).between(0.5, 1),
            Curve.bell(0.51, 0.002).inverted(),
            x -> x * 256 % 1);
    private static final double[] WEIGHTS = {0, Double.MIN_VALUE, 1e-7, 1, 1, 1, 1, 1.001, 1.25, 2};
    private static final double[] ODD_VALUES = {0, 1, 0.5, 0.51, -3, 7, Double.NaN};

    private final double[] values = new double[6];
    private final AiWorld world = AiWorld.builder(Space.XY).build();

    @Test
    void gaugesChooseWhatExactScoresWould() {
        SplittableRandom random = new SplittableRandom(3);
        for (int seed = 0; seed < 400; seed++) {
            Brain<Object> bounded = brain(seed, true);
            Brain<Object> exact = brain(seed, false);
            Agent<AiActor> one = agent();
            Agent<AiActor> other = agent();
            for (int decision = 0; decision < 100; decision++) {
                values[random.nextInt(values.length)] =
                        random.nextInt(5) == 0 ? ODD_VALUES[random.nextInt(ODD_VALUES.length)] : random.nextDouble();
                world.update(0.1);
                assertThat(String.valueOf(bounded.think(one)))
                        .as("decision %d of brain %d", decision, seed)
                        .isEqualTo(String.valueOf(exact.think(other)));
            }
            one.release();
            other.release();
        }
    }

    @Test
    void anActionThatGaugesRuleOutIsNotAskedEvenIfItComesFirst() {
        int[] asked = {0};
        Brain<Object> brain = Brain.named("brain")
                .action(UtilityAction.of("costly").consider(gauge(0)).consider("ray", facts -> ++asked[0]))
                .action(UtilityAction.of("plain").consider(gauge(1)))
                .build();
        Agent<AiActor> agent = agent();
        values[0] = 0.4;
        values[1] = 0.6;
        assertThat(brain.think(agent)).hasToString("plain");
        assertThat(asked[0]).isZero();

        values[0] = 0.601;
        assertThat(brain.think(agent)).hasToString("costly");
        assertThat(asked[0]).isOne();
    }

    private Agent<AiActor> agent() {
        return world.add(Faction.of("us")).possess();
    }

    private Consideration<Object> gauge(int input) {
        return Considerations.gauge("input", pawn -> values[input], 0, 1);
    }

    private Brain<Object> brain(int seed, boolean gauges) {
        SplittableRandom random = new SplittableRandom(seed);
        Brain.Builder<Object> brain =
                Brain.named("brain").pick(Picker.byRank()).runningBonus(random.nextBoolean() ? 1 : 1.25);
        int mostTerms = random.nextInt(8) == 0 ? 30 : 4;
        for (int left = random.nextInt(1, random.nextBoolean() ? 10 : 75); left > 0; left--) {
            UtilityAction<Object> action = UtilityAction.of("action " + left)
                    .weight(WEIGHTS[random.nextInt(WEIGHTS.length)])
                    .rank(random.nextInt(8) == 0 ? 0 : 1)
                    .cooldown(random.nextInt(4) == 0 ? 0.5 : 0)
                    .stayAtLeast(random.nextInt(4) == 0 ? 0.5 : 0);
            for (int terms = random.nextInt(1, mostTerms + 1); terms > 0; terms--) {
                int input = random.nextInt(values.length);
                boolean gauged = random.nextInt(12) > 0 && gauges;
                action.consider(
                        gauged ? gauge(input) : Consideration.of("input", facts -> values[input]),
                        CURVES.get(random.nextInt(CURVES.size())));
            }
            brain.action(action);
        }
        return (random.nextBoolean() ? brain.compensate() : brain).build();
    }
}
