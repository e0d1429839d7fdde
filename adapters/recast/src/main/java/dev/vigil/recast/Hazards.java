package dev.vigil.recast;

import dev.vigil.agent.Vec;
import dev.vigil.movement.PathRequest;

/** A request's areas, as its body meets them. Points are in the mesh's axes. */
record Hazards(PathRequest request) {
    boolean touch(Vec point) {
        return room(point) <= 0;
    }

    /** No area is nearer than its distance, so a leg can be sampled in strides of that length. */
    boolean cut(Vec from, Vec to) {
        double length = Axes.across(from, to);
        for (double gone = 0; gone < length; ) {
            double room = room(Axes.between(from, to, gone / length));
            if (room <= 0) {
                return true;
            }
            gone += Math.max(room, length / 1024);
        }
        return touch(to);
    }

    private double room(Vec point) {
        double room = Double.POSITIVE_INFINITY;
        for (int i = 0; i < request.areaCount(); i++) {
            room = Math.min(room, request.area(i).distanceTo(point.x, point.z, point.y) - request.radius());
        }
        return room;
    }
}
