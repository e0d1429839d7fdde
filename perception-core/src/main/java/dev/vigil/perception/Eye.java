package dev.vigil.perception;

import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** The exact test of whether one observer sees one target. It is aimed anew for each observer. */
final class Eye {
    /** In ground coordinates, and not yet raised by the eye height. */
    final Vec base = new Vec();

    final Vec facing = new Vec();

    /** From the eye to the point that it last {@linkplain #focus focused} on, in ground coordinates. */
    final Vec toPoint = new Vec();

    /** How many it has cast in this update. */
    int rays;

    private final Bodies bodies;
    private final Occlusion occlusion;
    private final Sightline line = new Sightline();
    private final Vec point = new Vec();
    private final Vec targetFacing = new Vec();
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private double aboveEye;

    Eye(Bodies bodies, Occlusion occlusion) {
        this.bodies = bodies;
        this.occlusion = occlusion;
    }

    void aim(int body, Sight sight) {
        sight.eye.shift(bodies.position(body, base), bodies.facing(body, facing));
    }

    @SuppressWarnings("ReferenceEquality")
    boolean castsRays(Sight sight) {
        return sight.occludable && occlusion != Occlusion.NONE;
    }

    int pointCount(int body) {
        Silhouette silhouette = bodies.silhouette(body);
        return silhouette == null ? 1 : silhouette.points.length;
    }

    /** Turns to one of a body's points, and returns the square of its distance. */
    double focus(Sight sight, int body, int index) {
        bodies.position(body, point);
        aboveEye = 0;
        Silhouette silhouette = bodies.silhouette(body);
        if (silhouette != null) {
            Offset offset = silhouette.points[index];
            offset.shift(point, bodies.facing(body, targetFacing));
            aboveEye = bodies.space == Space.XY ? 0 : offset.height() - sight.eye.height();
        }
        toPoint.set(point.x - base.x, point.y - base.y, point.z - base.z + aboveEye);
        return toPoint.dot(toPoint);
    }

    /** Why a plain cone does not see the body, or null if it does. */
    @Nullable
    Loss test(Channel channel, Sight sight, int body, double rangeSquared) {
        Loss reason = Loss.OUT_OF_RANGE;
        for (int i = 0, count = pointCount(body); i < count; i++) {
            double squared = focus(sight, body, i);
            if (squared > rangeSquared) {
                continue;
            }
            if (sight.cone.margin(toPoint.dot(facing), squared) < 0) {
                reason = further(reason, Loss.OUT_OF_VIEW);
            } else if (sight.acuity.isFooled(bodies.appearances.concealment(body), squared)) {
                reason = further(reason, Loss.HIDDEN);
            } else if (castsRays(sight) && isBlocked(channel, sight, body)) {
                reason = Loss.OCCLUDED;
            } else {
                return null;
            }
        }
        return reason;
    }

    /** Of several points, the one that got furthest through the tests gives the reason. */
    static Loss further(Loss reason, Loss next) {
        return reason == Loss.OCCLUDED || reason == Loss.HIDDEN ? reason : next;
    }

    /** Casts a ray at the point in focus, unless that is the eye itself. */
    boolean isBlocked(Channel channel, Sight sight, int body) {
        double height = sight.eye.height();
        bodies.space.point(base.x, base.y, base.z + height, from);
        bodies.space.point(point.x, point.y, point.z + height + aboveEye, to);
        if (!hasLength(from, to)) {
            return false;
        }
        rays++;
        return occlusion.blocks(line.set(from, to, bodies.actor(channel.self), bodies.actor(body)));
    }

    static boolean hasLength(Vec from, Vec to) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double dz = to.z - from.z;
        return dx * dx + dy * dy + dz * dz > 0;
    }
}
