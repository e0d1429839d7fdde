package dev.vigil.movement;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.DiscIndex;
import dev.vigil.agent.internal.Hashing;
import dev.vigil.movement.internal.util.GroundMath;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out how each body gives way to its neighbours, from where all stood when the phase began. A walking body swerves
 * and slows, but by less than its own speed, so no crowd can stop it: where there is no room, it passes through. Bodies
 * that stand ease apart.
 */
final class Crowd {
    /** The most of its speed that a walking body gives up to the crowd. */
    private static final double MAX_PUSH = 0.75;
    // These three are multiples of the distance at which two bodies touch.
    private static final double LOOK_AHEAD = 2.5;
    private static final double BERTH = 1.1;
    private static final double OTHER_FLOOR = 2;
    /** The share of that distance by which standing bodies may overlap, so that they come to rest. */
    private static final double SLOP = 0.01;
    /** Overlaps undone a second. */
    private static final double EASING = 30;
    /** Pushes are summed as whole numbers, so that the order in which neighbours are found cannot show. */
    private static final double FIXED_ONE = 0x1p40;

    /** A walker as its neighbours see it. */
    private static final class Body {
        double u;
        double v;
        double height;
        double radius;
        double headingU;
        double headingV;
        /** 0 if it stands. */
        double speed;

        long id;
        boolean yields;

        /** Where it is heading, if it walks. */
        double waypointU;

        double waypointV;

        /** The most that it may be pushed. */
        double limit;

        int walker;
    }

    /** Tests change it, to show that it makes no difference. */
    double cellScale = 1;

    private final Space space;
    private final double floorSpacing;
    private final DiscIndex index = new DiscIndex();
    private final List<Body> bodies = new ArrayList<>();
    private final Scout scout = new Scout();
    private final Vec here = new Vec();

    private int count;
    private long sumU;
    private long sumV;
    private int touching;

    Crowd(Space space, double floorSpacing) {
        this.space = space;
        this.floorSpacing = floorSpacing;
    }

    /** Sets the push of every walker. */
    void resolve(List<Walker> walkers, double dt) {
        index.clear();
        count = 0;
        for (int i = 0; i < walkers.size(); i++) {
            scout.ahead(walkers, i);
            Walker walker = walkers.get(i);
            walker.pushU = 0;
            walker.pushV = 0;
            if (walker.walk.radius() > 0 && walker.isPresent()) {
                add(walker, dt).walker = i;
            }
        }
        if (count < 2) {
            return;
        }
        index.build(4 * LOOK_AHEAD * cellScale);
        for (int i = 0; i < count; i++) {
            Body body = bodies.get(i);
            if (body.speed > 0 || body.yields) {
                push(body, i, walkers, dt);
            }
        }
    }

    private Body add(Walker walker, double dt) {
        if (bodies.size() == count) {
            bodies.add(new Body());
        }
        Body body = bodies.get(count);
        walker.agent.actor().position(here);
        body.u = space.u(here);
        body.v = space.v(here);
        body.height = space.height(here);
        body.radius = walker.walk.radius();
        body.id = walker.agent.id();
        body.yields = walker.mover == null && walker.canBeMoved() && !walker.isHeld();
        Course course = walker.walking();
        body.speed = 0;
        body.headingU = 0;
        body.headingV = 0;
        body.limit = walker.walk.speed() * dt;
        if (course != null && course.toGo(here) > 0) {
            double distance = Math.max(Double.MIN_NORMAL, space.groundDistance(here, course.waypoint));
            body.speed = course.speed();
            body.limit = MAX_PUSH;
            body.waypointU = space.u(course.waypoint);
            body.waypointV = space.v(course.waypoint);
            body.headingU = (body.waypointU - body.u) / distance;
            body.headingV = (body.waypointV - body.v) / distance;
        }
        index.add(count++, body.u, body.v, body.radius);
        return body;
    }

    private void push(Body body, int item, List<Walker> walkers, double dt) {
        boolean walks = body.speed > 0;
        sumU = 0;
        sumV = 0;
        touching = 0;
        for (int i = index.search(body.u, body.v, body.radius, walks ? LOOK_AHEAD : 1) - 1; i >= 0; i--) {
            if (index.found()[i] != item) {
                meet(body, bodies.get(index.found()[i]));
            }
        }
        if (sumU == 0 && sumV == 0) {
            return;
        }
        // A body that is hemmed in takes the mean of its pushes, or a heap would never stop shaking.
        double scale = walks ? 1 : body.radius * Math.min(1, EASING * dt) / Math.max(1, touching / 2.0);
        double u = (double) sumU / FIXED_ONE * scale;
        double v = (double) sumV / FIXED_ONE * scale;
        double shrink = Math.min(1, body.limit / GroundMath.length(u, v));
        Walker walker = walkers.get(body.walker);
        walker.pushU = u * shrink;
        walker.pushV = v * shrink;
    }

    private void meet(Body body, Body other) {
        double contact = body.radius + other.radius;
        double du = other.u - body.u;
        double dv = other.v - body.v;
        double range = contact * (body.speed > 0 ? LOOK_AHEAD : 1);
        double rise = Math.abs(other.height - body.height);
        if (du * du + dv * dv >= range * range || rise > OTHER_FLOOR * contact || rise >= floorSpacing) {
            return;
        }
        double distance = GroundMath.length(du, dv);
        double overlap = contact - distance;
        if (body.speed > 0) {
            swerve(body, other, du, dv);
            if (overlap > 0) {
                repel(body, other, distance, Math.min(1, 4 * overlap / contact));
            }
        } else if (other.speed == 0 && overlap > SLOP * contact) {
            touching++;
            repel(body, other, distance, Math.min(1000, overlap / body.radius) * (other.yields ? 0.5 : 1));
        }
    }

    private void repel(Body body, Body other, double distance, double strength) {
        if (distance > 0) {
            accumulate((body.u - other.u) / distance * strength, (body.v - other.v) / distance * strength);
            return;
        }
        // Two on one spot part along a line that their ids choose.
        long pair = Hashing.fold(Hashing.mix(Math.min(body.id, other.id)), Math.max(body.id, other.id));
        double u = Hashing.unit(pair) - 0.5;
        double v = Hashing.unit(Hashing.mix(pair)) - 0.5;
        double scale = (body.id < other.id ? strength : -strength) / Math.max(1e-9, GroundMath.length(u, v));
        accumulate(u * scale, v * scale);
    }

    /** Steps aside for a body that it is about to run into, unless that one stands where it is going. */
    private void swerve(Body body, Body other, double du, double dv) {
        double berth = BERTH * (body.radius + other.radius);
        double ahead = du * body.headingU + dv * body.headingV;
        double aside = dv * body.headingU - du * body.headingV;
        double closing = body.speed - other.speed * (other.headingU * body.headingU + other.headingV * body.headingV);
        if (ahead <= 0 || Math.abs(aside) >= berth || closing < 0.1 * body.speed) {
            return;
        }
        double toWaypoint = GroundMath.length(body.waypointU - body.u, body.waypointV - body.v);
        boolean onWaypoint = GroundMath.length(body.waypointU - other.u, body.waypointV - other.v) < berth;
        if (ahead < toWaypoint && !onWaypoint) {
            double strength = 3 * (1 - Math.abs(aside) / berth) * (aside >= 0 ? 1 : -1);
            accumulate(body.headingV * strength, -body.headingU * strength);
        }
    }

    private void accumulate(double u, double v) {
        sumU += (long) (u * FIXED_ONE);
        sumV += (long) (v * FIXED_ONE);
    }
}
