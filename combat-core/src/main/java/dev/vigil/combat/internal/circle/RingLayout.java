package dev.vigil.combat.internal.circle;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.util.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * The sectors of all rings, numbered from the innermost. They are fixed to the world's axes, so that a target that turns
 * does not swing everybody round with it.
 */
public final class RingLayout {
    private static final int MAX_RINGS = 8;

    /** {@code u} and {@code v} are the direction of its middle, and {@code cosHalf} the cosine of half its width. */
    record Sector(int number, int ring, int inRing, double angle, double u, double v, double cosHalf) {}

    public final RingSpec[] rings;
    final Sector[] sectors;

    /** The number of each ring's first sector, and then the total. */
    final int[] firsts;

    /** No two places are nearer than this, however small the bodies. */
    public final double leastGap;

    public RingLayout(RingSpec[] given) {
        rings = given.clone();
        Require.between("the number of rings", rings.length, 1, MAX_RINGS);
        firsts = new int[rings.length + 1];
        List<Sector> all = new ArrayList<>();
        double tightest = Double.POSITIVE_INFINITY;
        for (int r = 0; r < rings.length; r++) {
            RingSpec ring = rings[r];
            if (ring.radius() <= inside(r)) {
                throw new IllegalArgumentException("give the rings from the inside out: a radius of "
                        + Text.exact(ring.radius()) + " follows one of " + Text.exact(inside(r)));
            }
            double width = 2 * Math.PI / ring.sectors();
            for (int i = 0; i < ring.sectors(); i++) {
                double angle = i * width;
                all.add(new Sector(
                        all.size(),
                        r,
                        i,
                        angle,
                        StrictMath.cos(angle),
                        StrictMath.sin(angle),
                        StrictMath.cos(width / 2)));
            }
            firsts[r + 1] = all.size();
            tightest = Math.min(tightest, Math.min(ring.radius() - inside(r), ring.radius() * width));
        }
        sectors = all.toArray(new Sector[0]);
        leastGap = 0.4 * tightest;
    }

    private double inside(int ring) {
        return ring == 0 ? 0 : rings[ring - 1].radius();
    }

    /** A wall may push a place inward as far as this. */
    public double leastRadius(int ring) {
        return (inside(ring) + rings[ring].radius()) / 2;
    }

    /** Where those without a sector wait. */
    public double waitingRadius() {
        int last = rings.length - 1;
        return rings[last].radius() + (last == 0 ? rings[0].radius() / 2 : rings[last].radius() - inside(last));
    }

    public int requireRing(int ring) {
        if (ring < 0 || ring >= rings.length) {
            throw new IllegalArgumentException(
                    "there is no ring " + ring + ": the combat circle has rings 0 to " + (rings.length - 1));
        }
        return ring;
    }

    /** The short turn from one angle to another, from minus pi to pi. */
    static double turn(double from, double to) {
        double turn = to - from;
        return turn - 2 * Math.PI * Math.rint(turn / (2 * Math.PI));
    }

    static double length(double u, double v) {
        return Math.sqrt(u * u + v * v);
    }
}
