package dev.vigil.combat.circle;

import dev.vigil.agent.AiActor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The circle around one target. */
final class Formation {
    final AiActor target;

    /** Everybody who claims a place, in the order of asking. */
    final List<Seat> seats = new ArrayList<>();

    /** By the sector's number. */
    final @Nullable Seat[] holders;

    // The target's facing, averaged over time. It shrinks while the target spins, and the front then counts for less.
    double frontU;
    double frontV;

    /** Negative before the first review. */
    long reviewedAt;

    /** Whether somebody has joined since the last review. */
    boolean joined;

    /** Whether it is among those that are reviewed and saved. */
    boolean open;

    Formation(AiActor target, Layout layout) {
        this.target = target;
        holders = new Seat[layout.sectors.length];
    }

    void seat(Seat seat, Layout.Sector sector, Spot spot) {
        unseat(seat);
        holders[sector.number()] = seat;
        seat.sector = sector;
        seat.spot.set(spot);
    }

    void unseat(Seat seat) {
        if (seat.sector != null) {
            holders[seat.sector.number()] = null;
            seat.sector = null;
        }
    }
}
