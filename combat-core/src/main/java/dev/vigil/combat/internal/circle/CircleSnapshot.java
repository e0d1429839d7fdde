package dev.vigil.combat.internal.circle;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The circles in a snapshot. Reading checks everything, and changes nothing until {@link #run}. */
public final class CircleSnapshot implements Runnable {
    private static final int NO_SECTOR = -1;

    private final Formations formations;
    private final RingLayout layout;
    private final List<Formation> saved = new ArrayList<>();
    private final Set<AiActor> targets = new HashSet<>();
    private final Set<AiActor> claimants = new HashSet<>();
    /** Whether the rings are cut as they were. If not, everybody is given a sector anew. */
    private final boolean sameSectors;

    public static void save(Formations formations, SnapshotWriter out) {
        out.writeInt(formations.layout.rings.length);
        for (RingSpec ring : formations.layout.rings) {
            out.writeInt(ring.sectors());
        }
        out.writeInt(formations.open.size());
        for (Formation formation : formations.open.toList()) {
            out.writeActor(formation.target);
            out.writeDouble(formation.frontU);
            out.writeDouble(formation.frontV);
            out.writeLong(formation.reviewedAt);
            out.writeBoolean(formation.joined);
            List<SectorClaim> claims = formation.claims.toList();
            out.writeInt(claims.size());
            claims.forEach(claim -> save(claim, out));
        }
    }

    private static void save(SectorClaim claim, SnapshotWriter out) {
        out.writeActor(claim.actor);
        out.writeInt(claim.firstRing);
        out.writeLong(claim.since);
        out.writeBoolean(claim.ofTask);
        out.writeInt(claim.sector == null ? NO_SECTOR : claim.sector.number());
        if (claim.sector != null) {
            out.writeDouble(claim.spot.u);
            out.writeDouble(claim.spot.v);
            out.writeInt(claim.spot.way);
        }
    }

    public CircleSnapshot(Formations formations, SnapshotReader in) {
        this.formations = formations;
        layout = formations.layout;
        int count = in.readCount();
        boolean same = count == layout.rings.length;
        for (int i = 0; i < count; i++) {
            int sectors = in.readInt();
            same = same && sectors == layout.rings[i].sectors();
        }
        sameSectors = same;
        if (!same) {
            in.note("the combat circle", "its rings have changed, so the sectors are given out anew");
        }
        for (int left = in.readCount(); left > 0; left--) {
            saved.add(readFormation(in));
        }
    }

    private Formation readFormation(SnapshotReader in) {
        Formation formation = new Formation(layout);
        formation.target = readActor(in, targets);
        formation.frontU = in.readDouble();
        formation.frontV = in.readDouble();
        formation.reviewedAt = in.readLong();
        formation.joined = in.readBoolean() || !sameSectors;
        boolean reviewed = formation.reviewedAt >= Formation.NOT_REVIEWED && formation.reviewedAt <= in.exactTime();
        in.require(reviewed && RingLayout.length(formation.frontU, formation.frontV) < 2, "circle");
        for (int left = in.readCount(); left > 0; left--) {
            readClaim(in, formation);
        }
        in.require(!formation.claims.isEmpty(), "circle");
        return formation;
    }

    private void readClaim(SnapshotReader in, Formation formation) {
        SectorClaim claim = new SectorClaim(formations);
        claim.actor = readActor(in, claimants);
        claim.formation = formation;
        formation.claims.add(claim);
        claim.firstRing = Math.min(in.readInt(), layout.rings.length - 1);
        claim.since = in.readLong();
        claim.ofTask = in.readBoolean();
        int number = in.readInt();
        in.require(
                claim.firstRing >= 0 && claim.since >= 0 && claim.since <= in.exactTime() && number >= NO_SECTOR,
                "place in a circle");
        if (number == NO_SECTOR) {
            return;
        }
        SectorSpot spot = claim.spot;
        spot.u = in.readDouble();
        spot.v = in.readDouble();
        spot.way = in.readInt();
        in.require(Double.isFinite(spot.u + spot.v) && spot.way >= -1 && spot.way <= 1, "place in a circle");
        if (sameSectors) {
            in.require(number < formation.holders.length && formation.holders[number] == null, "sector");
            formation.assign(claim, layout.sectors[number], spot);
        }
    }

    private static AiActor readActor(SnapshotReader in, Set<AiActor> seen) {
        AiActor actor = in.readActor();
        in.require(actor != null && seen.add(actor), "actor in a circle");
        return Objects.requireNonNull(actor);
    }

    @Override
    public void run() {
        saved.forEach(formations::add);
    }
}
