package dev.vigil.combat;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.DiscIndex;
import java.util.Arrays;
import java.util.List;

/** Where the fighters were during the update, and who is near a point. It does no work while nothing can hit. */
final class Bodies {
    /** About the reach of a blade. */
    private static final double RADII_PER_CELL = 8;

    /** How many bodies searches have looked at, ever. */
    long examined;

    private final List<Combatant> all;
    private final TrailTable trails;
    private final Space space;
    /** Each disc holds a body all the way through the update. */
    private final DiscIndex index = new DiscIndex();

    private final Trail trail = new Trail();
    private boolean built;
    /** Whether the trails are being kept up. */
    private boolean following;

    Bodies(Roster roster, Space space) {
        this.all = roster.all;
        this.trails = roster.trails;
        this.space = space;
    }

    /** Notes where everyone is, so that the first sweep after a lull knows where they came from. */
    void wake() {
        for (int place = 0; !following && place < all.size(); place++) {
            trail.begin(trails.actor(place));
            trails.write(place, trail);
        }
        following = true;
    }

    void advance(boolean needed, double dt) {
        built = false;
        index.clear();
        for (int place = 0; (needed || following) && place < all.size(); place++) {
            if (needed) {
                follow(place, dt);
            } else {
                trails.forget(place);
            }
        }
        following = needed;
    }

    private void follow(int place, double dt) {
        trails.read(place, trail).advance(trails.actor(place), trails.radius(place), dt);
        trails.write(place, trail);
        if (trail.known) {
            index.add(place, space.u(trail.to), space.v(trail.to), trails.radius(place) + trail.stride);
        }
    }

    /** Finds the living fighters whose bodies may have come within {@code range} of a point along the ground. Returns their number. */
    int search(Vec center, double range) {
        if (!built) {
            built = true;
            index.build(RADII_PER_CELL);
        }
        int near = index.search(space.u(center), space.v(center), range, 1);
        int[] found = index.found();
        int count = 0;
        examined += near;
        for (int i = 0; i < near; i++) {
            int place = found[i];
            trails.read(place, trail);
            if (space.groundDistance(trail.to, center) <= range + trails.radius(place) + trail.stride
                    && all.get(place).isAlive()) {
                found[count++] = place;
            }
        }
        Arrays.sort(found, 0, count);
        return count;
    }

    /** One result of the last search. They are in order of enlistment. */
    Combatant found(int result) {
        return all.get(index.found()[result]);
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(following);
    }

    Runnable load(SnapshotReader in) {
        boolean saved = in.readBoolean();
        return () -> following = saved;
    }
}
