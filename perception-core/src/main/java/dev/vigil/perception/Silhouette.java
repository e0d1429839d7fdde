package dev.vigil.perception;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.internal.shape.Offset;
import dev.vigil.perception.internal.shape.SightPoints;

/**
 * The points of an actor that others look at, such as its head, chest and shoulders. The actor is seen if any one of
 * them is in range, in view and not occluded; they are tried in order. Immutable; see {@link Perception#setSilhouette}.
 */
public final class Silhouette {
    final SightPoints points;

    private Silhouette(SightPoints points) {
        this.points = points;
    }

    /** One point, placed as in {@link Sight#eyeOffset} and {@link Sight#eyeHeight}. 2D ignores the height. */
    public static Silhouette of(double forward, double side, double height) {
        return new Silhouette(SightPoints.NONE).and(forward, side, height);
    }

    /** A copy with one more point, up to 32. */
    public Silhouette and(double forward, double side, double height) {
        Offset point = new Offset(
                Require.finite("forward", forward), Require.finite("side", side), Require.finite("height", height));
        return new Silhouette(points.and(point));
    }
}
