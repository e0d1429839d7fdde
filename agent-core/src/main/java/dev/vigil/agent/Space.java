package dev.vigil.agent;

/**
 * Which of the game's axes form the ground. Grids and rings lie in the ground plane, whose coordinates are called
 * {@code u} and {@code v}.
 */
public enum Space {
    /**
     * 2D, with Y pointing either way. {@code u} is X and {@code v} is Y. Z is ignored, so a game may keep a draw layer
     * there: the positions and directions that Vigil works out have a Z of 0.
     */
    XY,
    /** 3D with Y up. {@code u} is X and {@code v} is Z. */
    Y_UP,
    /** 3D with Z up. {@code u} is X and {@code v} is Y. */
    Z_UP;

    /** The first ground coordinate. */
    public double u(Vec point) {
        return point.x;
    }

    /** The second ground coordinate. */
    public double v(Vec point) {
        return this == Y_UP ? point.z : point.y;
    }

    /** The height above the ground plane; 0 in 2D. */
    public double height(Vec point) {
        return this == XY ? 0 : this == Y_UP ? point.y : point.z;
    }

    /** Sets {@code out} from ground coordinates and a height, which 2D ignores, and returns it. */
    public Vec point(double u, double v, double height, Vec out) {
        return this == Y_UP ? out.set(u, height, v) : out.set(u, v, this == XY ? 0 : height);
    }

    /** Sets the Z of a point or direction to 0 if this space is 2D, and returns it. */
    public Vec flatten(Vec vec) {
        if (this == XY) {
            vec.z = 0;
        }
        return vec;
    }

    /** The distance between two points, as Vigil measures it: in 2D, whatever their Z. */
    public double distance(Vec a, Vec b) {
        return this == XY ? groundDistance(a, b) : a.distanceTo(b);
    }

    /** The distance between two points, leaving out their heights. */
    public double groundDistance(Vec a, Vec b) {
        double du = u(a) - u(b);
        double dv = v(a) - v(b);
        return Math.sqrt(du * du + dv * dv);
    }
}
