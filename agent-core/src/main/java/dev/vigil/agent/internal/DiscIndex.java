package dev.vigil.agent.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Discs on the ground, for finding those near a point. Discs of very different sizes go into different {@link
 * SpatialIndex}es, so that a giant widens nobody else's search. The order of what is found must not show in any result.
 */
public final class DiscIndex {
    /** The radii of one tier lie within a factor of two to this power. */
    private static final int OCTAVES_PER_TIER = 2;

    private static final double LEAST_RADIUS = 1e-6;

    private static final class Tier {
        final SpatialIndex index = new SpatialIndex();
        int sizeClass;
        double widest;
        /** The caller's number for each disc, as they were added. */
        int[] items = new int[16];
    }

    /** The first {@link #used} hold discs. */
    private final List<Tier> tiers = new ArrayList<>();

    private int used;
    private int[] found = new int[16];

    public DiscIndex() {}

    public void clear() {
        used = 0;
    }

    /** Adds a disc, all of whose numbers are finite. */
    public void add(int item, double u, double v, double radius) {
        Tier tier = tierOf(Math.floorDiv(Math.getExponent(Math.max(radius, LEAST_RADIUS)), OCTAVES_PER_TIER));
        int size = tier.index.size();
        if (size == tier.items.length) {
            tier.items = Arrays.copyOf(tier.items, 2 * size);
        }
        tier.items[size] = item;
        tier.index.add(u, v);
        tier.widest = Math.max(tier.widest, radius);
    }

    private Tier tierOf(int sizeClass) {
        for (int i = 0; i < used; i++) {
            if (tiers.get(i).sizeClass == sizeClass) {
                return tiers.get(i);
            }
        }
        if (used == tiers.size()) {
            tiers.add(new Tier());
        }
        Tier tier = tiers.get(used++);
        tier.sizeClass = sizeClass;
        tier.widest = 0;
        tier.index.clear();
        return tier;
    }

    /** Sorts the discs into cells of so many of their radii. */
    public void build(double radiiPerCell) {
        for (int i = 0; i < used; i++) {
            tiers.get(i).index.build(radiiPerCell * tiers.get(i).widest);
        }
    }

    /**
     * Finds every disc whose center is within {@code (reach + its radius) * scale} of a point, and some that are a little
     * further. Returns their number.
     */
    public int search(double u, double v, double reach, double scale) {
        int count = 0;
        for (int i = 0; i < used; i++) {
            Tier tier = tiers.get(i);
            SpatialIndex index = tier.index;
            double range = (reach + tier.widest) * scale;
            for (int span = index.search(u - range, v - range, u + range, v + range) - 1; span >= 0; span--) {
                for (int slot = index.spanStart(span), end = index.spanEnd(span); slot < end; slot++) {
                    if (index.mayBeWithin(slot, u, v, range)) {
                        found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
                        found[count++] = tier.items[index.item(slot)];
                    }
                }
            }
        }
        return count;
    }

    /** The items that the last search found, in an array that the caller may reorder. */
    public int[] found() {
        return found;
    }
}
