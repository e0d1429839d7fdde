package dev.vigil.movement.internal.follow;

import dev.vigil.agent.internal.Capacity;
import dev.vigil.movement.internal.state.WalkerTable;
import java.util.Arrays;

/**
 * What the crowd asks of each body in this update, along the ground, by its row in the {@link WalkerTable}: a share of its
 * speed if it walks, or else a step. Avoidance fills it in, and the movers read it.
 */
public final class AvoidanceOffsets {
    private double[] offsets = {};

    public double u(int walker) {
        return offsets[2 * walker];
    }

    public double v(int walker) {
        return offsets[2 * walker + 1];
    }

    public boolean has(int walker) {
        return u(walker) != 0 || v(walker) != 0;
    }

    public void set(int walker, double u, double v) {
        offsets[2 * walker] = u;
        offsets[2 * walker + 1] = v;
    }

    /** Leaves so many walkers with no offset. */
    public void reset(int walkers) {
        if (offsets.length < 2 * walkers) {
            offsets = new double[2 * Capacity.forRows(walkers)];
        }
        Arrays.fill(offsets, 0, 2 * walkers, 0);
    }

    public void compact() {
        offsets = new double[0];
    }
}
