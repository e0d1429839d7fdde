package dev.vigil.movement.internal.area;

import dev.vigil.agent.Vec;
import dev.vigil.movement.PathRequest;

/** Measures how far a request's body is from its areas, with a limit on the work. Points have u as X and v as Y. */
final class AreaClearance {
    /** As a share of the skin: less room than this is lost in rounding. */
    private static final double NO_ROOM = 1e-6;

    /** Within the skin, a leg must gain room by this factor with each sample, or be near its end. */
    private static final double OPENING = 1.05;

    /** In multiples of the room that is left. */
    private static final double NEAR_END = 8;

    private final PathRequest request;
    private double skin;
    private int samples;
    private int limit;

    AreaClearance(PathRequest request) {
        this.request = request;
    }

    /** @param margin the room that a leg leaves beyond the radius, except near its ends */
    void begin(double margin, int mostSamples) {
        skin = margin;
        samples = 0;
        limit = mostSamples;
    }

    int samples() {
        return samples;
    }

    boolean isSpent() {
        return samples >= limit;
    }

    /** From the body's edge to the nearest area. */
    double room(double u, double v) {
        samples++;
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < request.areaCount(); i++) {
            nearest = Math.min(nearest, request.area(i).distanceTo(u, v));
        }
        return nearest - request.radius();
    }

    boolean isFree(Vec point) {
        return room(point.x, point.y) > NO_ROOM * skin;
    }

    boolean isClear(Vec from, Vec to) {
        return cast(from, to) == 1;
    }

    /** The share of a leg that can be walked. It is sphere tracing: no stride is longer than the room at its start. */
    double cast(Vec from, Vec to) {
        double length = from.distanceTo(to);
        double lastShare = 0;
        double lastRoom = 0;
        for (double share = 0; !isSpent(); ) {
            double room = room(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
            double left = (1 - share) * length;
            if (!(room > NO_ROOM * skin)) {
                break;
            }
            if (left < room) {
                return 1;
            }
            if (room < skin && room <= OPENING * lastRoom && NEAR_END * room < left) {
                return room >= skin / 4 ? share : lastShare;
            }
            lastShare = share;
            lastRoom = room;
            share += Math.max(room - skin / 2, room / 2) / length;
        }
        return lastShare;
    }
}
