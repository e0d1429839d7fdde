package dev.vigil.perception;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.internal.Require;
import java.util.Arrays;

/**
 * The points of an actor that others look at, such as its head, chest and shoulders. The actor is seen if any one of
 * them is in range, in view and not occluded; they are tried in order. Immutable; see {@link Perception#setSilhouette}.
 */
public final class Silhouette {
    /** Sight keeps a bit for each. */
    private static final int MAX_POINTS = Integer.SIZE;

    final Offset[] points;

    /** No point is farther than this from the actor's position. */
    final double reach;

    private Silhouette(Offset[] points) {
        if (points.length > MAX_POINTS) {
            throw new IllegalArgumentException("a silhouette has at most " + MAX_POINTS + " points");
        }
        this.points = points;
        double longest = 0;
        for (Offset point : points) {
            longest = Math.max(longest, point.length());
        }
        reach = longest;
    }

    /** One point, placed as in {@link Sight#eyeOffset} and {@link Sight#eyeHeight}. 2D ignores the height. */
    public static Silhouette of(double forward, double side, double height) {
        return new Silhouette(new Offset[0]).and(forward, side, height);
    }

    /** A copy with one more point, up to 32. */
    public Silhouette and(double forward, double side, double height) {
        Offset[] more = Arrays.copyOf(points, points.length + 1);
        more[points.length] = new Offset(
                Require.finite("forward", forward), Require.finite("side", side), Require.finite("height", height));
        return new Silhouette(more);
    }

    void save(SnapshotWriter out) {
        out.writeInt(points.length);
        for (Offset point : points) {
            point.save(out);
        }
    }

    static Silhouette load(SnapshotReader in) {
        Offset[] points = new Offset[in.readCount()];
        in.require(points.length > 0, "silhouette");
        Arrays.setAll(points, unused -> Offset.load(in));
        return new Silhouette(points);
    }
}
