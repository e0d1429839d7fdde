package dev.vigil.utility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class CurveTest {
    private static void follows(Curve curve, String name, DoubleUnaryOperator formula) {
        assertThat(curve).hasToString(name);
        for (int i = -20; i <= 220; i++) {
            double x = i / 200.0;
            double expected = clamp(formula.applyAsDouble(clamp(x)));
            assertThat(curve.apply(x))
                    .as("%s at %s", name, x)
                    .isBetween(0.0, 1.0)
                    .isCloseTo(expected, within(1e-11));
        }
    }

    private static double clamp(double value) {
        return Math.max(0, Math.min(1, value));
    }

    private static double smooth(double t) {
        return 3 * t * t - 2 * t * t * t;
    }

    @Test
    void eachCurveFollowsItsFormulaAndSaysItsName() {
        follows(Curve.linear(), "linear", x -> x);
        follows(Curve.linear(2, -0.5), "linear(2, -0.5)", x -> 2 * x - 0.5);
        follows(Curve.falling(), "falling", x -> 1 - x);
        for (String exponent : new String[] {"0.25", "0.5", "1", "2", "2.5", "3", "40"}) {
            double k = Double.parseDouble(exponent);
            follows(Curve.power(k), "power(" + exponent + ")", x -> Math.pow(x, k));
        }
        follows(Curve.logistic(10, 0.3), "logistic(10, 0.3)", x -> 1 / (1 + Math.exp(-10 * (x - 0.3))));
        follows(Curve.logistic(-5000, 0.5), "logistic(-5000, 0.5)", x -> 1 / (1 + Math.exp(5000 * (x - 0.5))));
        follows(Curve.logit(10, 0.4), "logit(10, 0.4)", x -> 0.4 + Math.log(x / (1 - x)) / 10);
        follows(Curve.logit(-8, 0.5), "logit(-8, 0.5)", x -> 0.5 - Math.log(x / (1 - x)) / 8);
        follows(Curve.step(0.5), "step(0.5)", x -> x >= 0.5 ? 1 : 0);
        follows(Curve.smoothstep(), "smoothstep", CurveTest::smooth);
        follows(Curve.smoothstep(0.2, 0.6), "smoothstep(0.2, 0.6)", x -> smooth(clamp((x - 0.2) / 0.4)));
        follows(Curve.bell(0.4, 0.1), "bell(0.4, 0.1)", x -> Math.exp(-Math.pow((x - 0.4) / 0.1, 2) / 2));
        follows(
                Curve.points(0.2, 0.1, 0.5, 1, 0.75, 0.5),
                "points(0.2, 0.1, 0.5, 1, 0.75, 0.5)",
                x -> x < 0.5 ? Math.max(0.1, 0.1 + 3 * (x - 0.2)) : Math.max(0.5, 1 - 2 * (x - 0.5)));
        follows(Curve.of("double", x -> 2 * x), "double", x -> 2 * x);
        follows(Curve.power(2).inverted(), "power(2) inverted", x -> 1 - x * x);
        follows(Curve.falling().between(0.2, 0.7), "falling between(0.2, 0.7)", x -> 0.7 - 0.5 * x);
        follows(((Curve) x -> 3 * x).inverted(), "custom inverted", x -> 1 - 3 * x);
    }

    @Test
    void curvesThatShouldVetoReachZeroExactly() {
        assertThat(Curve.power(2.5).apply(0)).isZero();
        assertThat(Curve.power(2.5).inverted().apply(1)).isZero();
        assertThat(Curve.smoothstep(0.1, 0.7).inverted().apply(0.7)).isZero();
        assertThat(Curve.points(0, 1, 0.3, 0).apply(0.3)).isZero();
    }

    @Test
    void badNumbersAreRefusedByName() {
        assertThatThrownBy(() -> Curve.linear(Double.NaN, 0)).hasMessageContaining("slope");
        assertThatThrownBy(() -> Curve.power(0)).hasMessageContaining("exponent must be positive");
        assertThatThrownBy(() -> Curve.logistic(0, 0.5)).hasMessageContaining("must not be 0");
        assertThatThrownBy(() -> Curve.logit(10, 50)).hasMessageContaining("midpoint");
        assertThatThrownBy(() -> Curve.step(2)).hasMessageContaining("threshold");
        assertThatThrownBy(() -> Curve.smoothstep(0.6, 0.2)).hasMessageContaining("inverted()");
        assertThatThrownBy(() -> Curve.bell(0.5, 0)).hasMessageContaining("width");
        assertThatThrownBy(() -> Curve.points(0, 0, 1)).hasMessageContaining("3 numbers");
        assertThatThrownBy(() -> Curve.points(0.5, 0, 0.5, 1)).hasMessageContaining("point 2 must be above");
        assertThatThrownBy(() -> Curve.points(0, 0, 1, 7)).hasMessageContaining("the y of a curve's point 2");
        assertThatThrownBy(() -> Curve.linear().between(-1, 1)).hasMessageContaining("low end");
    }
}
