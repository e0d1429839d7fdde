package dev.vigil.combat.internal.circle;

import dev.vigil.agent.AiActor;
import dev.vigil.combat.internal.store.DueList;
import dev.vigil.combat.internal.store.IntrusiveList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The circle around one target, for as long as somebody claims a place in it. The world reuses the object. */
public final class Formation extends DueList.Entry {
    static final long NOT_REVIEWED = -1;

    /** In the order of asking. */
    final IntrusiveList<SectorClaim> claims = new IntrusiveList<>();
    /** By the sector's number. */
    final @Nullable SectorClaim[] holders;

    @Nullable
    AiActor target;

    // The target's facing, averaged over time. It shrinks while the target spins, and the front then counts for less.
    double frontU;
    double frontV;

    long reviewedAt = NOT_REVIEWED;
    /** Whether somebody has joined since the last review. */
    boolean joined;

    Formation(RingLayout layout) {
        holders = new SectorClaim[layout.sectors.length];
    }

    AiActor target() {
        return Objects.requireNonNull(target);
    }

    void assign(SectorClaim claim, RingLayout.Sector sector, SectorSpot spot) {
        // A callback may have ended the claim since the review began.
        if (claim.formation == this) {
            vacate(claim);
            holders[sector.number()] = claim;
            claim.sector = sector;
            claim.spot.set(spot);
        }
    }

    void vacate(SectorClaim claim) {
        if (claim.sector != null && claim.formation == this) {
            holders[claim.sector.number()] = null;
            claim.sector = null;
        }
    }

    void wipe() {
        target = null;
        frontU = 0;
        frontV = 0;
        reviewedAt = NOT_REVIEWED;
    }
}
