package dev.vigil.libgdx;

import java.util.Arrays;

/** The corners of an area or of a line, which its methods change in place. libGDX's own rotations use a coarse table. */
final class Figure {
    private static final int ELLIPSE_SIDES = 32;

    final double[] xs;
    final double[] ys;
    final boolean filled;

    private Figure(double[] xs, double[] ys, boolean filled) {
        this.xs = xs;
        this.ys = ys;
        this.filled = filled;
    }

    /** From pairs of x and y. */
    static Figure of(float[] vertices, boolean filled) {
        Figure figure = new Figure(new double[vertices.length / 2], new double[vertices.length / 2], filled);
        for (int i = 0; i < figure.size(); i++) {
            figure.xs[i] = vertices[2 * i];
            figure.ys[i] = vertices[2 * i + 1];
        }
        return figure;
    }

    static Figure box(double x, double y, double width, double height) {
        return new Figure(new double[] {x, x + width, x + width, x}, new double[] {y, y, y + height, y + height}, true);
    }

    /** Lies just outside the ellipse in a box, and has sides along those of the box. */
    static Figure ellipse(double x, double y, double width, double height) {
        Figure figure = new Figure(new double[ELLIPSE_SIDES], new double[ELLIPSE_SIDES], true);
        double half = Math.PI / ELLIPSE_SIDES;
        for (int i = 0; i < ELLIPSE_SIDES; i++) {
            figure.xs[i] = StrictMath.cos((2 * i + 1) * half) / StrictMath.cos(half);
            figure.ys[i] = StrictMath.sin((2 * i + 1) * half) / StrictMath.cos(half);
        }
        return figure.move(1, 1).scale(width / 2, height / 2).move(x, y);
    }

    int size() {
        return xs.length;
    }

    /** The shorter side of the upright box around it. */
    double breadth() {
        return Math.min(greatest(xs) - least(xs), greatest(ys) - least(ys));
    }

    static double least(double[] values) {
        return Arrays.stream(values).min().orElse(0);
    }

    static double greatest(double[] values) {
        return Arrays.stream(values).max().orElse(0);
    }

    boolean isFinite() {
        for (int i = 0; i < size(); i++) {
            if (!Double.isFinite(xs[i] + ys[i])) {
                return false;
            }
        }
        return true;
    }

    Figure move(double x, double y) {
        for (int i = 0; i < size(); i++) {
            xs[i] += x;
            ys[i] += y;
        }
        return this;
    }

    Figure scale(double x, double y) {
        for (int i = 0; i < size(); i++) {
            xs[i] *= x;
            ys[i] *= y;
        }
        return this;
    }

    /** About the origin, from +X towards +Y. */
    Figure turn(double degrees) {
        double cos = StrictMath.cos(degrees * Math.PI / 180);
        double sin = StrictMath.sin(degrees * Math.PI / 180);
        for (int i = 0; i < size(); i++) {
            double x = xs[i];
            xs[i] = x * cos - ys[i] * sin;
            ys[i] = x * sin + ys[i] * cos;
        }
        return this;
    }
}
