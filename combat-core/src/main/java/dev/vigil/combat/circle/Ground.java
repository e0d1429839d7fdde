package dev.vigil.combat.circle;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Movement;
import dev.vigil.movement.Navigator;
import dev.vigil.movement.PathRequest;
import org.jspecify.annotations.Nullable;

/** What the walls and avoided areas around one target allow. Directions and places are relative to the target. */
final class Ground {
    private static final int SPOKES = 16;
    private static final double SPOKE_ANGLE = 2 * Math.PI / SPOKES;

    /** A wall that leaves this share of a lane does not shut it. */
    private static final double GRAZE = 0.95;

    final Vec center = new Vec();

    private final Layout layout;
    private final Layout.Sector[] spokes = new Layout(new Ring[] {Ring.at(1, SPOKES)}).sectors;
    private final double clearance;
    private final Space space;
    private final Navigator navigator;
    private final @Nullable Movement movement;
    private final PathRequest request = new PathRequest();
    private final Vec hub = new Vec();
    private final Vec point = new Vec();
    private double body;
    /** The height of the ground where {@link #walkOut} last ended. */
    private double height;

    // A bit for each direction: whether it has been probed, and whether a body can pass the target on that side.
    private int probed;
    private int roomy;

    Ground(AiWorld world, Layout layout, double clearance) {
        this.layout = layout;
        this.clearance = clearance;
        space = world.space();
        movement = world.hasSystem(Movement.class) ? world.system(Movement.class) : null;
        navigator = movement == null ? Navigator.open(space) : movement.navigator();
    }

    void centerOn(Vec target) {
        center.set(target);
        body = -1;
    }

    double bodyOf(AiActor actor) {
        return movement == null ? 0 : movement.request(actor, request).radius();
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
    void walkOut(double u, double v, Spot out) {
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
    boolean find(Formation formation, Seat seat, Layout.Sector sector, Spot out) {
        fit(seat.body);
        double radius = layout.rings[sector.ring()].radius;
        walkOut(sector.u() * radius, sector.v() * radius, out);
        double distance = Layout.length(out.u, out.v);
        boolean inSector = out.u * sector.u() + out.v * sector.v() >= (sector.cosHalf() - 1e-9) * distance;
        if (!inSector || distance < layout.leastRadius(sector.ring()) || isCrowded(formation, seat, out)) {
            return false;
        }
        double turn = Layout.turn(seat.bearing, StrictMath.atan2(out.v, out.u));
        int longWay = turn > 0 ? -1 : 1;
        out.way = canPass(seat.bearing, turn) ? 0 : longWay;
        return (out.way == 0 || canPass(seat.bearing, turn + longWay * 2 * Math.PI)) && canReach(seat, out);
    }

    private boolean isCrowded(Formation formation, Seat seat, Spot spot) {
        for (Seat other : formation.holders) {
            if (other != null
                    && other != seat
                    && Layout.length(other.spot.u - spot.u, other.spot.v - spot.v)
                            < Math.max(layout.leastGap, seat.body + other.body)) {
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
            Layout.Sector side = spokes[spoke];
            double lane = clearance + body;
            navigator.moveAlong(hub, at(side.u() * lane, side.v() * lane, point), body, point);
            roomy |= space.groundDistance(point, center) >= GRAZE * lane ? 1 << spoke : 0;
        }
        return (roomy & 1 << spoke) != 0;
    }

    // The areas are left out of the request, which keeps it from becoming a search.
    private boolean canReach(Seat seat, Spot spot) {
        if (movement == null) {
            return true;
        }
        Vec goal = movement.request(seat.actor, request).to();
        space.point(space.u(center) + spot.u, space.v(center) + spot.v, height, goal);
        for (int i = 0; i < request.areaCount(); i++) {
            if (request.area(i).distanceTo(space.u(goal), space.v(goal), height) <= body) {
                return false;
            }
        }
        return navigator.isReachable(request.clearAreas());
    }
}
