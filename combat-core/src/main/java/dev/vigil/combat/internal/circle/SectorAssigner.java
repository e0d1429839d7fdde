package dev.vigil.combat.internal.circle;

import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;

/** Decides who holds which sector around one target. */
public final class SectorAssigner {
    /** How long a sector is kept before it is given up for a better one in the same ring. */
    private static final long DWELL = Ticks.of(2);

    /** By how much that one must be cheaper. Walking half way round costs 1. */
    private static final double GAIN = 0.2;

    /** The time constant with which the front follows the target's facing, in seconds. */
    private static final double FRONT_LAG = 1.5;

    private final RingLayout layout;
    private final SectorProbe probe;
    private final Space space;
    private final double frontPreference;
    private final Vec vec = new Vec();
    private final SectorSpot spot = new SectorSpot();
    private final SectorSpot best = new SectorSpot();
    private long now;

    public SectorAssigner(RingLayout layout, SectorProbe probe, Space space, double frontPreference) {
        this.layout = layout;
        this.probe = probe;
        this.space = space;
        this.frontPreference = frontPreference;
    }

    void review(Formation formation, long now) {
        this.now = now;
        probe.centerOn(formation.target().position(vec));
        followFacing(formation);
        for (SectorClaim claim = formation.claims.first(); claim != null; claim = claim.next()) {
            measure(claim);
        }
        // From the outside in, so that of two who are pressed together the one further out gives way.
        for (int i = formation.holders.length - 1; i >= 0; i--) {
            SectorClaim holder = formation.holders[i];
            if (holder != null) {
                confirm(formation, holder, layout.sectors[i]);
            }
        }
        for (int ring = 0; ring < layout.rings.length; ring++) {
            fill(formation, ring);
            improve(formation, ring);
            uncross(formation, ring);
        }
    }

    private void followFacing(Formation formation) {
        double passed = Ticks.toSeconds(now - formation.reviewedAt);
        double share = formation.reviewedAt == Formation.NOT_REVIEWED ? 1 : passed / (passed + FRONT_LAG);
        formation.target().facing(vec);
        formation.frontU += share * (space.u(vec) - formation.frontU);
        formation.frontV += share * (space.v(vec) - formation.frontV);
        formation.reviewedAt = now;
    }

    private void measure(SectorClaim claim) {
        claim.actor().position(vec);
        double u = space.u(vec) - space.u(probe.center);
        double v = space.v(vec) - space.v(probe.center);
        claim.bearing = StrictMath.atan2(v, u);
        claim.distance = RingLayout.length(u, v);
        claim.body = probe.bodyOf(claim.actor());
    }

    private void confirm(Formation formation, SectorClaim holder, RingLayout.Sector sector) {
        if (probe.find(formation, holder, sector, spot)) {
            holder.shifted = RingLayout.length(spot.u - holder.spot.u, spot.v - holder.spot.v) > layout.leastGap / 64;
            holder.spot.set(spot);
        } else {
            formation.vacate(holder);
            holder.since = now;
            holder.change = "its sector was blocked";
        }
    }

    /** Gives the ring's free sectors to those who have none or are further out, the cheapest pair first. */
    private void fill(Formation formation, int ring) {
        for (SectorClaim claim = formation.claims.first(); claim != null; claim = claim.next()) {
            claim.ruledOut = 0;
        }
        while (true) {
            SectorClaim winner = null;
            RingLayout.Sector prize = null;
            double least = Double.POSITIVE_INFINITY;
            for (int number = layout.firsts[ring]; number < layout.firsts[ring + 1]; number++) {
                RingLayout.Sector sector = layout.sectors[number];
                SectorClaim first = formation.holders[number] == null ? formation.claims.first() : null;
                for (SectorClaim claim = first; claim != null; claim = claim.next()) {
                    if (wants(claim, sector)
                            && cost(formation, claim, sector) < least
                            && suits(formation, claim, sector)) {
                        least = cost(formation, claim, sector);
                        winner = claim;
                        prize = sector;
                    }
                }
            }
            if (winner == null || prize == null) {
                return;
            }
            assign(
                    formation,
                    winner,
                    prize,
                    best,
                    winner.sector == null ? "it was the best one free" : "room was made further in");
        }
    }

    private static boolean wants(SectorClaim claim, RingLayout.Sector sector) {
        return claim.firstRing <= sector.ring()
                && (claim.sector == null || claim.sector.ring() > sector.ring())
                && (claim.ruledOut & 1L << sector.inRing()) == 0;
    }

    /** If so, the place is left in {@link #best}. */
    private boolean suits(Formation formation, SectorClaim claim, RingLayout.Sector sector) {
        if (claim.actor().isPlaced() && probe.find(formation, claim, sector, spot)) {
            best.set(spot);
            return true;
        }
        claim.ruledOut |= 1L << sector.inRing();
        return false;
    }

    private void improve(Formation formation, int ring) {
        for (int from = layout.firsts[ring]; from < layout.firsts[ring + 1]; from++) {
            SectorClaim claim = formation.holders[from];
            if (claim == null || now - claim.since < DWELL) {
                continue;
            }
            RingLayout.Sector better = null;
            double least = cost(formation, claim, layout.sectors[from]) - GAIN;
            for (int to = layout.firsts[ring]; to < layout.firsts[ring + 1]; to++) {
                RingLayout.Sector sector = layout.sectors[to];
                if (formation.holders[to] == null
                        && cost(formation, claim, sector) < least
                        && suits(formation, claim, sector)) {
                    least = cost(formation, claim, sector);
                    better = sector;
                }
            }
            if (better != null) {
                assign(formation, claim, better, best, "it is nearer, or further to the front");
            }
        }
    }

    /** Two who would walk past each other trade sectors, so that the ring shuffles up instead. */
    private void uncross(Formation formation, int ring) {
        double step = square(2.0 / layout.rings[ring].sectors());
        boolean traded = true;
        // Each trade lowers the sum of the squared turns by a step, so this ends.
        while (traded) {
            traded = false;
            for (int i = layout.firsts[ring]; i < layout.firsts[ring + 1]; i++) {
                for (int j = i + 1; j < layout.firsts[ring + 1]; j++) {
                    traded |= trade(formation, layout.sectors[i], layout.sectors[j], step);
                }
            }
        }
    }

    private boolean trade(Formation formation, RingLayout.Sector ofA, RingLayout.Sector ofB, double leastGain) {
        SectorClaim a = formation.holders[ofA.number()];
        SectorClaim b = formation.holders[ofB.number()];
        if (a == null
                || b == null
                || !(a.since == now || b.since == now || now - Math.max(a.since, b.since) >= DWELL)) {
            return false;
        }
        if (walk(a, ofA) + walk(b, ofB) - walk(a, ofB) - walk(b, ofA) < leastGain) {
            return false;
        }
        formation.vacate(a);
        formation.vacate(b);
        boolean possible = probe.find(formation, a, ofB, spot) && probe.find(formation, b, ofA, best);
        if (possible) {
            assign(formation, a, ofB, spot, "it traded, so that two need not cross");
            assign(formation, b, ofA, best, "it traded, so that two need not cross");
        } else {
            formation.assign(a, ofA, a.spot);
            formation.assign(b, ofB, b.spot);
        }
        return possible;
    }

    private void assign(
            Formation formation, SectorClaim claim, RingLayout.Sector sector, SectorSpot place, String why) {
        formation.assign(claim, sector, place);
        claim.since = now;
        claim.change = why;
    }

    private double cost(Formation formation, SectorClaim claim, RingLayout.Sector sector) {
        double behind = (1 - formation.frontU * sector.u() - formation.frontV * sector.v()) / 2;
        double outside = Math.max(0, claim.distance / layout.rings[sector.ring()].radius() - 1);
        return walk(claim, sector) + outside + frontPreference * behind;
    }

    private static double walk(SectorClaim claim, RingLayout.Sector sector) {
        return square(RingLayout.turn(claim.bearing, sector.angle()) / Math.PI);
    }

    private static double square(double value) {
        return value * value;
    }
}
