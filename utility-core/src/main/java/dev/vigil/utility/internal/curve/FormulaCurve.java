package dev.vigil.utility.internal.curve;

import static dev.vigil.utility.internal.curve.PortableMath.clamp;
import static dev.vigil.utility.internal.curve.PortableMath.exp;
import static dev.vigil.utility.internal.curve.PortableMath.log;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.utility.Curve;
import java.util.StringJoiner;

/** A formula as data. One class serves them all, so that a call of it can be inlined whatever curves a game mixes. */
public final class FormulaCurve implements BuiltInCurve {
    public enum Shape {
        LINE,
        SQUARE,
        CUBE,
        EASE,
        ROOT,
        POWER,
        LOGISTIC,
        LOGIT,
        STEP,
        SMOOTHSTEP,
        BELL
    }

    private final String name;
    private final Shape shape;
    private final double scale;
    private final double offset;

    // The plainest shapes share one polynomial, which takes less time than a mispredicted branch.
    private final boolean polynomial;
    private final double constant;
    private final double linear;
    private final double square;
    private final double cube;

    public FormulaCurve(String name, Shape shape, double scale, double offset) {
        this.name = name;
        this.shape = shape;
        this.scale = scale;
        this.offset = offset;
        constant = shape == Shape.LINE ? offset : 0;
        linear = shape == Shape.LINE ? scale : 0;
        square = shape == Shape.SQUARE ? 1 : shape == Shape.EASE ? 3 : 0;
        cube = shape == Shape.CUBE ? 1 : shape == Shape.EASE ? -2 : 0;
        polynomial = shape == Shape.LINE || square != 0 || cube != 0;
    }

    public static Curve sigmoid(String name, Shape shape, double steepness, double midpoint) {
        Require.finite("the steepness of a " + name + " curve", steepness);
        Require.between("the midpoint of a " + name + " curve", midpoint, 0, 1);
        if (steepness == 0) {
            throw new IllegalArgumentException("the steepness of a " + name + " curve must not be 0: try 10");
        }
        return new FormulaCurve(call(name, steepness, midpoint), shape, steepness, midpoint);
    }

    /** Such as {@code bell(0.5, 0.1)}. */
    public static String call(String name, double... arguments) {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (double argument : arguments) {
            text.add(Text.exact(argument));
        }
        return text.toString();
    }

    @Override
    public double apply(double x) {
        return at(clamp(x));
    }

    /** {@code x} is from 0 to 1. */
    public double at(double x) {
        return polynomial ? polynomial(x) : shape == Shape.LOGISTIC ? logistic(x) : rare(x);
    }

    private double rare(double x) {
        return switch (shape) {
            case LINE, SQUARE, CUBE, EASE -> polynomial(x);
            case LOGISTIC -> logistic(x);
            case ROOT -> StrictMath.sqrt(x);
            case POWER -> clamp(exp(scale * log(x)));
            case LOGIT -> clamp(offset + log(x / (1 - x)) / scale);
            case STEP -> x >= scale ? 1 : 0;
            case SMOOTHSTEP -> smooth(clamp((x - offset) / scale));
            case BELL -> bell((x - offset) / scale);
        };
    }

    private double polynomial(double x) {
        return clamp(constant + x * linear + x * x * (square + x * cube));
    }

    private double logistic(double x) {
        return 1 / (1 + exp(scale * (offset - x)));
    }

    @Override
    public boolean isMonotone(double low, double high) {
        return shape != Shape.BELL || offset <= low || offset >= high;
    }

    private static double smooth(double t) {
        return clamp(t * t * (3 - 2 * t));
    }

    private static double bell(double widths) {
        return clamp(exp(-0.5 * widths * widths));
    }

    @Override
    public String toString() {
        return name;
    }
}
