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

    private final Bodies bodies;
    private final Occlusion occlusion;
    private final Sightline line = new Sightline();
    private final Vec point = new Vec();
    private final Vec targetFacing = new Vec();
    private final Vec from = new Vec();
    private final Vec to = new Vec();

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

    /** Why the body is not seen, or null if it is. Of several points, the one that got furthest gives the reason. */
    @Nullable
    Loss test(Channel channel, Sight sight, int body, double rangeSquared) {
        Silhouette silhouette = bodies.silhouette(body);
        if (silhouette == null) {
            bodies.position(body, point);
            return testPoint(channel, sight, body, rangeSquared, 0);
        }
        Loss reason = Loss.OUT_OF_RANGE;
        for (Offset offset : silhouette.points) {
            offset.shift(bodies.position(body, point), bodies.facing(body, targetFacing));
            double aboveEye = bodies.space == Space.XY ? 0 : offset.height() - sight.eye.height();
            Loss loss = testPoint(channel, sight, body, rangeSquared, aboveEye);
            if (loss == null) {
                return null;
            }
            reason = reason == Loss.OCCLUDED || loss == Loss.OUT_OF_RANGE ? reason : loss;
        }
        return reason;
    }

    private @Nullable Loss testPoint(Channel channel, Sight sight, int body, double rangeSquared, double aboveEye) {
        double du = point.x - base.x;
        double dv = point.y - base.y;
        double dh = point.z - base.z + aboveEye;
        double squared = du * du + dv * dv + dh * dh;
        if (squared > rangeSquared) {
            return Loss.OUT_OF_RANGE;
        }
        if (sight.cone.margin(du * facing.x + dv * facing.y + dh * facing.z, squared) < 0) {
            return Loss.OUT_OF_VIEW;
        }
        if (!castsRays(sight)) {
            return null;
        }
        double height = sight.eye.height();
        bodies.space.point(base.x, base.y, base.z + height, from);
        bodies.space.point(point.x, point.y, point.z + height + aboveEye, to);
        boolean blocked = hasLength(from, to)
                && occlusion.blocks(line.set(from, to, bodies.actor(channel.self), bodies.actor(body)));
        return blocked ? Loss.OCCLUDED : null;
    }

    static boolean hasLength(Vec from, Vec to) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double dz = to.z - from.z;
        return dx * dx + dy * dy + dz * dz > 0;
    }
}
