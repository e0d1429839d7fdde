package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.StockUtilityKinds.CURVE;

import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.utility.Curve;
import java.util.List;
import java.util.stream.DoubleStream;

/** The response curves. */
final class CurveVocabulary {
    private static final ParamSpec<Double> SLOPE = ParamSpec.of(
                    "slope", StockValues.NUMBER, "The slope, 1 if left out.")
            .optional();
    private static final ParamSpec<Double> INTERCEPT =
            ParamSpec.of("intercept", StockValues.NUMBER, "The result at 0.").orElse(0.0);
    private static final ParamSpec<Double> STEEPNESS = ParamSpec.of(
            "steepness", StockValues.NUMBER, "The steepness. About 10 fills the range, and a negative one falls.");
    private static final ParamSpec<Double> MIDPOINT = ParamSpec.of(
                    "midpoint", StockValues.FRACTION, "Where the middle of the S lies.")
            .orElse(0.5);
    private static final ParamSpec<NumberPair> RISE = ParamSpec.of(
                    "rise", NumberPair.VALUE, "Where it leaves 0 and where it reaches 1; [0, 1] if left out.")
            .optional();

    private CurveVocabulary() {}

    static void addTo(TypeTable registry) {
        registry.type(CURVE, "linear", "A straight line. By itself: the more, the better.")
                .from(CurveVocabulary::linear, SLOPE, INTERCEPT);
        registry.type(
                        CURVE,
                        "rising",
                        "A straight line between two results. From above 0, it sways a score and never vetoes.")
                .from(
                        ParamSpec.of("ends", NumberPair.VALUE, "The results at 0 and at 1."),
                        ends -> Curve.linear().between(ends.from(), ends.to()));
        registry.type(CURVE, "falling", "The less, the better.").is(Curve.falling());
        registry.type(CURVE, "power", "x to a power.")
                .from(
                        ParamSpec.of(
                                "exponent", StockValues.POSITIVE, "Above 1 it starts slowly, and below 1 quickly."),
                        Curve::power);
        registry.type(CURVE, "logistic", "An S that never quite reaches 0, so it does not veto.")
                .from(STEEPNESS, MIDPOINT, Curve::logistic);
        registry.type(CURVE, "logit", "An S on its side: steep at both ends.").from(STEEPNESS, MIDPOINT, Curve::logit);
        registry.type(CURVE, "step", "0 below a threshold, and 1 from there on.")
                .from(ParamSpec.of("threshold", StockValues.FRACTION, "The threshold."), Curve::step);
        registry.type(CURVE, "smoothstep", "An S that reaches 0 and 1.")
                .from(
                        given -> given.has(RISE)
                                ? Curve.smoothstep(
                                        given.get(RISE).from(), given.get(RISE).to())
                                : Curve.smoothstep(),
                        RISE);
        registry.type(CURVE, "bell", "A hump.")
                .from(
                        ParamSpec.of("center", StockValues.FRACTION, "Where it is 1."),
                        ParamSpec.of("width", StockValues.POSITIVE, "So far from the center, it has fallen to 0.61."),
                        Curve::bell);
        registry.type(CURVE, "points", "Lines between points, and level beyond them.")
                .from(
                        ParamSpec.of(
                                "points", NumberPair.VALUE.list(), "Two or more [x, y], from 0 to 1, with x rising."),
                        CurveVocabulary::points);
    }

    private static Curve linear(Arguments given) {
        return given.has(SLOPE) || given.has(INTERCEPT)
                ? Curve.linear(given.has(SLOPE) ? given.get(SLOPE) : 1, given.get(INTERCEPT))
                : Curve.linear();
    }

    private static Curve points(List<NumberPair> points) {
        return Curve.points(points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.from(), point.to()))
                .toArray());
    }
}
