package dev.vigil.utility;

import static dev.vigil.utility.Arithmetic.clamp;
import static dev.vigil.utility.Arithmetic.exp;
import static dev.vigil.utility.Arithmetic.log;

import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.Text;
import java.util.StringJoiner;

/** A formula as data. One class serves them all, so that a call of it can be inlined whatever curves a game mixes. */
final class StockCurve implements Curve {
    enum Shape {
        LINE,
        SQUARE,
        CUBE,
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

    StockCurve(String name, Shape shape, double scale, double offset) {
        this.name = name;
        this.shape = shape;
        this.scale = scale;
        this.offset = offset;
    }

    static Curve sigmoid(String name, Shape shape, double steepness, double midpoint) {
        Require.finite("the steepness of a " + name + " curve", steepness);
        Require.between("the midpoint of a " + name + " curve", midpoint, 0, 1);
        if (steepness == 0) {
            throw new IllegalArgumentException("the steepness of a " + name + " curve must not be 0: try 10");
        }
        return new StockCurve(call(name, steepness, midpoint), shape, steepness, midpoint);
    }

    /** Such as {@code bell(0.5, 0.1)}. */
    static String call(String name, double... arguments) {
        StringJoiner text = new StringJoiner(", ", name + "(", ")");
        for (double argument : arguments) {
            text.add(Text.exact(argument));
        }
        return text.toString();
    }

    @Override
    public double apply(double raw) {
        double x = clamp(raw);
        return switch (shape) {
            case LINE -> clamp(scale * x + offset);
            case SQUARE -> x * x;
            case CUBE -> x * x * x;
            case ROOT -> StrictMath.sqrt(x);
            case POWER -> clamp(exp(scale * log(x)));
            case LOGISTIC -> 1 / (1 + exp(scale * (offset - x)));
            case LOGIT -> clamp(offset + log(x / (1 - x)) / scale);
            case STEP -> x >= scale ? 1 : 0;
            case SMOOTHSTEP -> smooth(clamp((x - offset) / scale));
            case BELL -> bell((x - offset) / scale);
        };
    }

    private static double smooth(double t) {
        return clamp(t * t * (3 - 2 * t));
    }

    private static double bell(double widths) {
        return exp(-0.5 * widths * widths);
    }

    @Override
    public String toString() {
        return name;
    }
}
