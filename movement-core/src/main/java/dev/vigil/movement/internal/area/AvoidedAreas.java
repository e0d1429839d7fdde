package dev.vigil.movement.internal.area;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Area;
import dev.vigil.movement.PathRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The areas that every path in a world keeps out of.  */
public final class AvoidedAreas {
    /** What has happened since paths were last checked. */
    public enum Change {
        NONE,
        /** Paths may be cut. */
        GROWN,
        /** Paths may be cut, and there may be shorter ones. */
        ANY
    }

    private final List<Area> all = new ArrayList<>();
    private final AreaSnapshots saved;
    private Change change = Change.NONE;
    private long version;

    /** @param savedForm gives what a snapshot would hold for an area, or null if it has no codec */
    public AvoidedAreas(Function<Area, byte @Nullable []> savedForm) {
        saved = new AreaSnapshots(savedForm, all);
    }

    /** In a new list. */
    public List<Area> all() {
        return new ArrayList<>(all);
    }

    /** For caches. It is not part of a snapshot. */
    public long version() {
        return version;
    }

    /** What has happened since the last call. */
    public Change takeChange() {
        Change taken = change;
        change = Change.NONE;
        return taken;
    }

    public void add(Area area) {
        if (!all.contains(area) && !saved.claim(area)) {
            all.add(area);
            changed(change == Change.NONE ? Change.GROWN : change);
        }
    }

    public void remove(Area area) {
        Area listed = saved.listedAs(area);
        if (all.remove(listed)) {
            saved.forget(listed);
            changed(Change.ANY);
        }
    }

    public void changed(Change how) {
        change = how;
        version++;
    }

    public void addTo(PathRequest request) {
        for (int i = 0; i < all.size(); i++) {
            request.avoid(all.get(i));
        }
    }

    /** Whether a body that walks a leg would touch one. */
    public boolean cut(Space space, Vec from, Vec to, double radius) {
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
    public static boolean touch(PathRequest request, Space space, Vec point) {
        for (int i = 0; i < request.areaCount(); i++) {
            if (request.area(i).distanceTo(space.u(point), space.v(point), space.height(point)) <= request.radius()) {
                return true;
            }
        }
        return false;
    }

    /** Those that the game has to put back itself. */
    public Object[] unsaved() {
        return saved.unsaved();
    }

    public void save(SnapshotWriter out) {
        out.writeEnum(change);
        saved.save(out);
    }

    public Runnable load(SnapshotReader in) {
        Change savedChange = in.readEnum(Change.values());
        Runnable putBack = saved.load(in);
        return () -> {
            putBack.run();
            // Areas that were put back for this restore are no news to the saved paths.
            changed(savedChange);
        };
    }
}
