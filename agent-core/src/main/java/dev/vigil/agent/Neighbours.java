package dev.vigil.agent;

import dev.vigil.agent.internal.SpatialIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Answers "who is near this point?". Within an update it indexes where the actors stood at the first search, once for each
 * size of search. Those that move afterwards widen the search a little, or are looked at one by one.
 */
final class Neighbours {
    /** The radii that share an index lie within a factor of two to this power. */
    private static final int OCTAVES_PER_GRID = 2;

    private static final int MOST_GRIDS = 8;

    private static final class Grid {
        final SpatialIndex index = new SpatialIndex();
        int sizeClass;
    }

    /** The first {@link #built} are current. */
    private final List<Grid> grids = new ArrayList<>();

    // The actors at the time of indexing, in order of creation, and where each stood: NaN if nowhere.
    private final List<AiActor> indexed = new ArrayList<>();
    private double[] places = new double[0];

    /** Those of them that are too far from their indexed place for {@link #drift} to cover. */
    private final BitSet strays = new BitSet();

    private final Vec position = new Vec();
    private int[] found = new int[16];
    private int count;
    private int built;
    private int strayCount;
    private double drift;
    private double leastRadius;
    private boolean current;

    void invalidate() {
        current = false;
    }

    void compact() {
        invalidate();
        grids.clear();
        indexed.clear();
        places = new double[0];
    }

    /** An actor has been added, or given a pose. The place is NaN if it is not known. */
    void moved(AiActor actor, double u, double v) {
        if (!current) {
            return;
        }
        int item = Collections.binarySearch(indexed, actor, ActorTable.BY_CREATION);
        if (item < 0 && ~item < indexed.size()) {
            return;
        } else if (item < 0) {
            item = note(actor, Double.NaN, Double.NaN);
        }
        double step = Math.abs(u - places[2 * item]) + Math.abs(v - places[2 * item + 1]);
        if (step <= leastRadius) {
            drift = Math.max(drift, step);
        } else if (!strays.get(item)) {
            strays.set(item);
            // Beyond this, indexing anew costs less than looking at them in every search.
            current = (long) ++strayCount * strayCount <= 16L * indexed.size() + 256;
        }
    }

    void find(AiWorld world, Vec center, double radius, List<AiActor> out) {
        Space space = world.space();
        out.clear();
        if (!world.updating) {
            // The game may move any pawn before the next search, so an index would serve this one alone.
            List<AiActor> all = world.actors.inOrder;
            for (int i = 0; i < all.size(); i++) {
                if (isWithin(space, all.get(i), center, radius)) {
                    out.add(all.get(i));
                }
            }
            return;
        }
        if (!current) {
            notePlaces(world);
        }
        leastRadius = Math.min(leastRadius, radius);
        SpatialIndex index = gridFor(radius);
        double u = space.u(center);
        double v = space.v(center);
        double range = radius + drift;
        count = 0;
        for (int span = index.search(u - range, v - range, u + range, v + range) - 1; span >= 0; span--) {
            for (int slot = index.spanStart(span); slot < index.spanEnd(span); slot++) {
                if (index.mayBeWithin(slot, u, v, range) && !strays.get(index.item(slot))) {
                    keepIfWithin(space, index.item(slot), center, radius);
                }
            }
        }
        for (int item = strayCount == 0 ? -1 : strays.nextSetBit(0); item >= 0; item = strays.nextSetBit(item + 1)) {
            keepIfWithin(space, item, center, radius);
        }
        Arrays.sort(found, 0, count);
        for (int i = 0; i < count; i++) {
            out.add(indexed.get(found[i]));
        }
    }

    private boolean isWithin(Space space, AiActor actor, Vec center, double radius) {
        return actor.isPlaced() && space.distance(actor.lastPosition(position), center) <= radius;
    }

    private void keepIfWithin(Space space, int item, Vec center, double radius) {
        if (isWithin(space, indexed.get(item), center, radius)) {
            found = count < found.length ? found : Arrays.copyOf(found, 2 * count);
            found[count++] = item;
        }
    }

    private void notePlaces(AiWorld world) {
        indexed.clear();
        strays.clear();
        strayCount = 0;
        built = 0;
        drift = 0;
        leastRadius = Double.MAX_VALUE;
        List<AiActor> actors = world.actors.inOrder;
        for (int i = 0; i < actors.size(); i++) {
            AiActor actor = actors.get(i);
            boolean placed = actor.isPlaced();
            actor.lastPosition(position);
            note(
                    actor,
                    placed ? world.space().u(position) : Double.NaN,
                    world.space().v(position));
        }
        current = true;
    }

    private int note(AiActor actor, double u, double v) {
        int item = indexed.size();
        if (2 * item == places.length) {
            places = Arrays.copyOf(places, Math.max(32, 4 * item));
        }
        indexed.add(actor);
        places[2 * item] = u;
        places[2 * item + 1] = v;
        return item;
    }

    private SpatialIndex gridFor(double radius) {
        int sizeClass = Math.floorDiv(Math.getExponent(radius), OCTAVES_PER_GRID);
        for (int i = 0; i < built; i++) {
            if (grids.get(i).sizeClass == sizeClass) {
                return grids.get(i).index;
            }
        }
        built = Math.min(built + 1, MOST_GRIDS);
        if (grids.size() < built) {
            grids.add(new Grid());
        }
        Grid grid = grids.get(built - 1);
        grid.sizeClass = sizeClass;
        grid.index.clear();
        for (int item = 0; item < indexed.size(); item++) {
            if (Double.isNaN(places[2 * item])) {
                grid.index.skip();
            } else {
                grid.index.add(places[2 * item], places[2 * item + 1]);
            }
        }
        grid.index.build(radius);
        return grid.index;
    }
}
