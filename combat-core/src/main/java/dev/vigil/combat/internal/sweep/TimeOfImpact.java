package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.Vec;
import dev.vigil.combat.internal.geometry.BodyAxes;
import dev.vigil.combat.internal.geometry.BodyTrail;
import dev.vigil.combat.internal.spec.FighterSpec;

/**
 * Finds when a moving capsule first touches a moving body. It steps by the gap between them over their greatest speed, so
 * it cannot step across a contact, however fast either moves.
 */
final class TimeOfImpact {
    /** A graze shallower than this share of the two radii may be missed. */
    private static final double GRAZE = 1e-3;

    /** Bounds the work when the two glide along each other. */
    private static final double LEAST_STEP = 1e-5;

    /** On the body's surface, once a touch has been found. */
    final Vec point = new Vec();

    private final BodyAxes axes;
    private final Vec a = new Vec();
    private final Vec b = new Vec();
    private final Vec foot = new Vec();
    private final Vec head = new Vec();
    private final Vec apart = new Vec();

    TimeOfImpact(BodyAxes axes) {
        this.axes = axes;
    }

    /** The capsule's progress at the first touch, infinite if there is none. */
    double first(MovingCapsule capsule, FighterSpec body, BodyTrail trail) {
        double radii = capsule.radius + body.radius();
        double speed = capsule.travel + trail.stride * (capsule.lastMoment - capsule.firstMoment);
        double progress = 0;
        while (true) {
            capsule.at(progress, a, b);
            axes.spine(body.radius(), body.height(), trail.at(capsule.moment(progress), foot), head);
            double distance = closest();
            if (distance <= radii) {
                point.set(foot).addScaled(apart.set(a).addScaled(foot, -1).normalize(), body.radius());
                return progress;
            }
            double step = (distance - radii + GRAZE * radii) / speed;
            if (progress == 1 || !Double.isFinite(step) || distance - radii > speed * (1 - progress) + GRAZE * radii) {
                return Double.POSITIVE_INFINITY;
            }
            progress = Math.min(1, progress + Math.max(step, LEAST_STEP));
        }
    }

    /** Moves {@code a} and {@code foot} to the closest points of the two axes, and returns their distance. */
    private double closest() {
        Vec blade = b.addScaled(a, -1);
        Vec spine = head.addScaled(foot, -1);
        apart.set(a).addScaled(foot, -1);
        double bladeSquared = blade.dot(blade);
        double spineSquared = spine.dot(spine);
        double both = blade.dot(spine);
        double alongBlade = blade.dot(apart);
        double alongSpine = spine.dot(apart);
        double s = share(both * alongSpine - alongBlade * spineSquared, bladeSquared * spineSquared - both * both);
        double t = share(both * s + alongSpine, spineSquared);
        s = share(both * t - alongBlade, bladeSquared);
        return a.addScaled(blade, s).distanceTo(foot.addScaled(spine, t));
    }

    private static double share(double part, double whole) {
        return whole > 0 ? Math.max(0, Math.min(1, part / whole)) : 0;
    }
}
