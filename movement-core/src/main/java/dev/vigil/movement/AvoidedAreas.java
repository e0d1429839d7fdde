package dev.vigil.movement;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;

/** The areas that every path in a world keeps out of.  */
final class AvoidedAreas {
    /** What has happened since paths were last checked. */
    enum Change {
        NONE,
        /** Paths may be cut. */
        GROWN,
        /** Paths may be cut, and there may be shorter ones. */
        ANY
    }

    /** For caches. It is not part of a snapshot. */
    long version;

    Change change = Change.NONE;

    final List<Area> all = new ArrayList<>();
    final SavedAreas saved;

    AvoidedAreas(Movement system) {
        saved = new SavedAreas(system, all);
    }

    void add(Area area) {
        if (!all.contains(area) && !saved.claim(area)) {
            all.add(area);
            changed(change == Change.NONE ? Change.GROWN : change);
        }
    }

    void remove(Area area) {
        Area listed = saved.listedAs(area);
        if (all.remove(listed)) {
            saved.forget(listed);
            changed(Change.ANY);
        }
    }

    void changed(Change how) {
        change = how;
        version++;
    }

    void addTo(PathRequest request) {
        for (int i = 0; i < all.size(); i++) {
            request.avoid(all.get(i));
        }
    }

    /** Whether a body that walks a leg would touch one. */
    boolean cut(Space space, Vec from, Vec to, double radius) {
        double length = space.groundDistance(from, to);
        for (int i = 0; i < all.size(); i++) {
            // No area is nearer than its distance, so the leg can be sampled in strides of that length.
            for (double gone = 0; ; ) {
                double share = length == 0 ? 0 : Math.min(1, gone / length);
                double u = space.u(from) + (space.u(to) - space.u(from)) * share;
                double v = space.v(from) + (space.v(to) - space.v(from)) * share;
                double height = space.height(from) + (space.height(to) - space.height(from)) * share;
                double room = all.get(i).distanceTo(u, v, height) - radius;
                if (room <= 0) {
                    return true;
                }
                if (!(gone + room < length)) {
                    break;
                }
                gone += Math.max(room, length / 1024);
            }
        }
        return false;
    }

    /** Whether a body at a point touches one of a request's areas. */
    static boolean touch(PathRequest request, Space space, Vec point) {
        for (int i = 0; i < request.areaCount(); i++) {
            if (request.area(i).distanceTo(space.u(point), space.v(point), space.height(point)) <= request.radius()) {
                return true;
            }
        }
        return false;
    }
}
