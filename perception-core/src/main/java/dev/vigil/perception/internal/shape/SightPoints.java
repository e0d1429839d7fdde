package dev.vigil.perception.internal.shape;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.Arrays;

/** The inside of a {@code Silhouette}: the points of an actor that others look at. Immutable. */
public final class SightPoints {
    public static final SightPoints NONE = new SightPoints(new Offset[0]);

    /** Sight keeps a bit for each. */
    private static final int MAX_POINTS = Integer.SIZE;

    /** No point is farther than this from the actor's position. */
    public final double reach;

    private final Offset[] points;

    private SightPoints(Offset[] points) {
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

    public SightPoints and(Offset point) {
        Offset[] more = Arrays.copyOf(points, points.length + 1);
        more[points.length] = point;
        return new SightPoints(more);
    }

    public int count() {
        return points.length;
    }

    public Offset get(int index) {
        return points[index];
    }

    public void save(SnapshotWriter out) {
        out.writeInt(points.length);
        for (Offset point : points) {
            point.save(out);
        }
    }

    public static SightPoints load(SnapshotReader in) {
        Offset[] points = new Offset[in.readCount()];
        in.require(points.length > 0, "silhouette");
        Arrays.setAll(points, unused -> Offset.load(in));
        return new SightPoints(points);
    }
}
