package dev.vigil.combat.internal.circle;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;

/** Works out the next point on the way to a place, so that the way leads along the ring and not through the target. */
public final class RingSteering {
    /** The next point is 30 degrees further round. The chord to it dips less than 4% inside the ring. */
    private static final double COS_STEP = Math.sqrt(3) / 2;

    /** A step that walls have cut to less than about 6 degrees leads nowhere. */
    private static final double LEAST_SIN = 0.1;

    private final RingLayout layout;
    private final SectorProbe probe;
    private final Space space;
    private final double clearance;
    private final Vec here = new Vec();
    private final Vec target = new Vec();
    private final SectorSpot next = new SectorSpot();

    public RingSteering(RingLayout layout, SectorProbe probe, Space space, double clearance) {
        this.layout = layout;
        this.probe = probe;
        this.space = space;
        this.clearance = clearance;
    }

    /** Sets {@code out} to the point that a claimant should head for just now. False if it is in no circle. */
    public boolean nextStep(SectorClaim claim, Vec out) {
        if (claim.formation != null) {
            offset(claim, claim.formation.target().position(target), out).addScaled(target, 1);
        }
        return claim.formation != null;
    }

    /** The same for where it should end up: in its sector, or outside. */
    public boolean place(SectorClaim claim, Vec out) {
        if (claim.formation == null || claim.sector == null) {
            return nextStep(claim, out);
        }
        space.point(claim.spot.u, claim.spot.v, 0, out)
                .addScaled(claim.formation.target().position(target), 1);
        return true;
    }

    /** Sets {@code out} to the offset from the target, which is taken to be at {@code center}. */
    public Vec offset(SectorClaim claim, Vec center, Vec out) {
        probe.centerOn(center);
        claim.actor().position(here);
        double u = space.u(here) - space.u(center);
        double v = space.v(here) - space.v(center);
        double distance = RingLayout.length(u, v);
        u = distance == 0 ? 1 : u / distance;
        v = distance == 0 ? 0 : v / distance;
        if (claim.sector == null) {
            walkOut(claim, u, v, layout.waitingRadius());
        } else if (!stepRound(claim, u, v, distance, layout.rings[claim.sector.ring()].radius())) {
            next.set(claim.spot);
        }
        return space.point(next.u, next.v, 0, out);
    }

    /** Returns false if it can head straight for its place. */
    private boolean stepRound(SectorClaim claim, double u, double v, double distance, double radius) {
        SectorSpot spot = claim.spot;
        // From outside the ring, the step reaches to where the tangent touches it.
        double cos = distance * COS_STEP > radius ? radius / distance : COS_STEP;
        if (u * spot.u + v * spot.v >= cos * RingLayout.length(spot.u, spot.v) && spot.way == 0) {
            return false;
        }
        int way = spot.way != 0 ? spot.way : u * spot.v - v * spot.u >= 0 ? 1 : -1;
        double sin = way * Math.sqrt(1 - cos * cos);
        walkOut(claim, u * cos - v * sin, u * sin + v * cos, radius);
        double reach = RingLayout.length(next.u, next.v);
        return reach >= clearance && way * (u * next.v - v * next.u) >= LEAST_SIN * reach;
    }

    private void walkOut(SectorClaim claim, double u, double v, double radius) {
        probe.fit(probe.bodyOf(claim.actor()));
        probe.walkOut(u * radius, v * radius, next);
    }

    /** Whether a claimant is near enough to where it should be to need no steering. */
    public boolean isInPlace(SectorClaim claim, Vec center) {
        claim.actor().position(here);
        double u = space.u(here) - space.u(center);
        double v = space.v(here) - space.v(center);
        double slack = layout.leastGap / 2;
        return claim.sector == null
                ? RingLayout.length(u, v) >= layout.waitingRadius() - slack
                : RingLayout.length(u - claim.spot.u, v - claim.spot.v) <= slack;
    }
}
