package dev.vigil.combat.internal.circle;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Finds what the walls and avoided areas around one target allow. Directions and places are relative to the target. */
public final class SectorProbe {
    private static final int SPOKES = 16;
    private static final double SPOKE_ANGLE = 2 * Math.PI / SPOKES;

    /** A wall that leaves this share of a lane does not shut it. */
    private static final double GRAZE = 0.95;

    final Vec center = new Vec();

    private final RingLayout layout;
    private final RingLayout.Sector[] spokes = new RingLayout(new RingSpec[] {new RingSpec(1, SPOKES)}).sectors;
    private final double clearance;
    private final Space space;
    private final Navigator navigator;
    private final @Nullable BiFunction<AiActor, PathRequest, PathRequest> describer;
    private final PathRequest request = new PathRequest();
    private final Vec hub = new Vec();
    private final Vec point = new Vec();
    private double body;
    /** The height of the ground where {@link #walkOut} last ended. */
    private double height;

    // A bit for each direction: whether it has been probed, and whether a body can pass the target on that side.
    private int probed;
    private int roomy;

    /** {@code describer} fills in a request for an actor's body and the areas that it avoids. It is null if nothing walks. */
    public SectorProbe(
            Space space,
            RingLayout layout,
            double clearance,
            Navigator navigator,
            @Nullable BiFunction<AiActor, PathRequest, PathRequest> describer) {
        this.space = space;
        this.layout = layout;
        this.clearance = clearance;
        this.navigator = navigator;
        this.describer = describer;
    }

    void centerOn(Vec target) {
        center.set(target);
        body = -1;
    }

    double bodyOf(AiActor actor) {
        return describer == null ? 0 : describer.apply(actor, request).radius();
    }

    /** Makes the questions that follow be about a body of this radius. */
    void fit(double radius) {
        if (radius != body) {
            body = radius;
            probed = 0;
            roomy = 0;
            if (!navigator.nearestWalkable(center, radius, hub)) {
                hub.set(center);
            }
        }
    }

    /** Where a body ends that walks out from the target to an offset, sliding along walls. So it is never behind one. */
    void walkOut(double u, double v, SectorSpot out) {
        if (navigator.moveAlong(hub, at(u, v, point), body, point)) {
            out.u = u;
            out.v = v;
        } else {
            out.u = space.u(point) - space.u(center);
            out.v = space.v(point) - space.v(center);
        }
        height = space.height(point);
    }

    Vec at(double u, double v, Vec out) {
        return space.point(space.u(center) + u, space.v(center) + v, space.height(center), out);
    }

    /** Finds the place in a sector for a claimant. Returns false if there is none that it can stand on and get to. */
    boolean find(Formation formation, SectorClaim claim, RingLayout.Sector sector, SectorSpot out) {
        fit(claim.body);
        double radius = layout.rings[sector.ring()].radius();
        walkOut(sector.u() * radius, sector.v() * radius, out);
        double distance = RingLayout.length(out.u, out.v);
        boolean inSector = out.u * sector.u() + out.v * sector.v() >= (sector.cosHalf() - 1e-9) * distance;
        if (!inSector || distance < layout.leastRadius(sector.ring()) || isCrowded(formation, claim, out)) {
            return false;
        }
        double turn = RingLayout.turn(claim.bearing, StrictMath.atan2(out.v, out.u));
        int longWay = turn > 0 ? -1 : 1;
        out.way = canPass(claim.bearing, turn) ? 0 : longWay;
        return (out.way == 0 || canPass(claim.bearing, turn + longWay * 2 * Math.PI)) && canReach(claim, out);
    }

    private boolean isCrowded(Formation formation, SectorClaim claim, SectorSpot spot) {
        for (SectorClaim other : formation.holders) {
            if (other != null
                    && other != claim
                    && RingLayout.length(other.spot.u - spot.u, other.spot.v - spot.v)
                            < Math.max(layout.leastGap, claim.body + other.body)) {
                return true;
            }
        }
        return false;
    }

    /** Whether there is room to go round the target through a turn. The two ends do not count: those can be stood on. */
    private boolean canPass(double from, double turn) {
        double low = Math.min(from, from + turn) / SPOKE_ANGLE + 1;
        double high = Math.max(from, from + turn) / SPOKE_ANGLE - 1;
        for (int spoke = (int) Math.ceil(low); spoke <= high; spoke++) {
            if (!isRoomy(Math.floorMod(spoke, SPOKES))) {
                return false;
            }
        }
        return true;
    }

    private boolean isRoomy(int spoke) {
        if ((probed & 1 << spoke) == 0) {
            probed |= 1 << spoke;
            RingLayout.Sector side = spokes[spoke];
            double lane = clearance + body;
            navigator.moveAlong(hub, at(side.u() * lane, side.v() * lane, point), body, point);
            roomy |= space.groundDistance(point, center) >= GRAZE * lane ? 1 << spoke : 0;
        }
        return (roomy & 1 << spoke) != 0;
    }

    // The areas are left out of the request, which keeps it from becoming a search.
    private boolean canReach(SectorClaim claim, SectorSpot spot) {
        if (describer == null) {
            return true;
        }
        Vec goal = describer.apply(claim.actor(), request).to();
        space.point(space.u(center) + spot.u, space.v(center) + spot.v, height, goal);
        for (int i = 0; i < request.areaCount(); i++) {
            if (request.area(i).distanceTo(space.u(goal), space.v(goal), height) <= body) {
                return false;
            }
        }
        return navigator.isReachable(request.clearAreas());
    }
}
