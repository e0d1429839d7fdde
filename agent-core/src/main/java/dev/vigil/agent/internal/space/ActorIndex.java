package dev.vigil.agent.internal.space;

import dev.vigil.agent.internal.util.Capacity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The world's one spatial index. It finds placed actors, the dead included, by where they are now, measured on the ground.
 * What it finds comes in no fixed order: see {@link SlotList#sortByCreation}.
 *
 * <p>It lasts for many updates. An actor that has moved a little since it was sorted into a cell widens each search by
 * that <em>drift</em>. One that has gone further, or is new, is a <em>stray</em>, which each search looks at. When the strays
 * have cost as much as sorting would, all are sorted anew. None of this shows in a result.
 */
public final class ActorIndex {
    /** How many looks at a stray are worth sorting one actor into one grid. */
    private static final int LOOKS_PER_SORT = 2;

    /** The drift stays within this share of the smallest search. */
    private static final double SLACK = 0.25;

    private static final int NOT_READ = 0;

    private final PoseTable poses;
    private final SlotList strays = new SlotList();

    /** The first {@link #used} hold actors. */
    private final List<SizeLayer> layers = new ArrayList<>();

    /** The u and v at which each slot was sorted. */
    private double[] anchors = {};

    private boolean[] isStray = {};
    private int used;
    private boolean sorted;
    private double drift;
    private double slack;
    private long strayLooks;

    // The update in which the pawns were last read.
    private int allReadIn = NOT_READ;
    private int bodiesReadIn = NOT_READ;
    private int straysRead;

    ActorIndex(PoseTable poses) {
        this.poses = poses;
    }

    /** Replaces the contents of {@code out} with the actors whose position is within {@code radius} of a point. */
    public void findCenters(double u, double v, double radius, SlotList out) {
        readPawns(true);
        find(u, v, radius, 0, true, out);
    }

    /**
     * Replaces the contents of {@code out} with the actors that have a {@linkplain PoseTable#radius body} and whose
     * position is within {@code reach + scale * radius} of a point. It reads the pose of no other actor.
     */
    public void findBodies(double u, double v, double reach, double scale, SlotList out) {
        readPawns(false);
        find(u, v, reach, scale, false, out);
    }

    /** Before a search and not during it, since a reader is the game's code, and may search or add actors itself. */
    private void readPawns(boolean all) {
        int update = poses.updateNumber();
        if (update < 0 || (allReadIn != update && (all || bodiesReadIn != update))) {
            poses.readAll(all);
            bodiesReadIn = update;
            allReadIn = all ? update : allReadIn;
            straysRead = all ? strays.size() : 0;
        }
        for (; straysRead < strays.size(); straysRead++) {
            int slot = strays.get(straysRead);
            if (allReadIn == update || poses.radius(slot) > 0) {
                poses.isPlaced(slot);
            }
        }
    }

    @SuppressWarnings("ShortCircuitBoolean") // The answers cannot be predicted, so they should not be branches.
    private void find(double u, double v, double reach, double scale, boolean all, SlotList out) {
        strayLooks += strays.size();
        if (!sorted || (strays.size() > 0 && strayLooks > LOOKS_PER_SORT * sortingWork())) {
            sort();
        }
        out.clear();
        for (int i = 0; i < used; i++) {
            SizeLayer layer = layers.get(i);
            if (all || layer.widest() > 0) {
                double range = reach + scale * layer.widest();
                slack = Math.min(slack, SLACK * range);
                layer.findNear(u, v, range, drift, anchors, out);
            }
        }
        int kept = 0;
        for (int i = 0; i < out.size(); i++) {
            int slot = out.get(i);
            out.set(kept, slot);
            kept += isWithin(slot, u, v, reach, scale) & !isStray[slot] ? 1 : 0;
        }
        out.truncate(kept);
        for (int i = 0; i < strays.size(); i++) {
            int slot = strays.get(i);
            if (isWithin(slot, u, v, reach, scale) && (all || poses.radius(slot) > 0)) {
                out.add(slot);
            }
        }
    }

    private boolean isWithin(int slot, double u, double v, double reach, double scale) {
        if (!poses.wasPlaced(slot)) {
            return false;
        }
        double du = poses.u(slot) - u;
        double dv = poses.v(slot) - v;
        double range = reach + scale * poses.radius(slot);
        // A little generous, so that a caller's own test decides, however it rounds.
        return du * du + dv * dv <= range * range * (1 + 1e-12);
    }

    private long sortingWork() {
        long work = poses.limit();
        for (int i = 0; i < used; i++) {
            work += layers.get(i).sortingWork();
        }
        return work;
    }

    private void sort() {
        makeRoom();
        Arrays.fill(isStray, false);
        strays.clear();
        straysRead = 0;
        strayLooks = 0;
        drift = 0;
        slack = Double.POSITIVE_INFINITY;
        used = 0;
        for (int slot = 0; slot < poses.limit(); slot++) {
            if (!poses.isRemoved(slot)) {
                anchors[2 * slot] = poses.u(slot);
                anchors[2 * slot + 1] = poses.v(slot);
                layerFor(poses.radius(slot)).add(slot, poses.radius(slot));
            }
        }
        sorted = true;
    }

    private SizeLayer layerFor(double radius) {
        for (int i = 0; i < used; i++) {
            if (layers.get(i).suits(radius)) {
                return layers.get(i);
            }
        }
        if (used == layers.size()) {
            layers.add(new SizeLayer());
        }
        SizeLayer layer = layers.get(used++);
        layer.reset(radius);
        return layer;
    }

    private void makeRoom() {
        if (isStray.length < poses.limit()) {
            isStray = Arrays.copyOf(isStray, Capacity.forRows(poses.limit()));
            anchors = Arrays.copyOf(anchors, 2 * isStray.length);
        }
    }

    /** The slot has a new actor, or a new radius. */
    void changed(int slot) {
        if (!sorted) {
            allReadIn = NOT_READ;
            bodiesReadIn = NOT_READ;
            return;
        }
        makeRoom();
        if (isStray[slot]) {
            straysRead = 0;
        } else {
            addStray(slot);
        }
    }

    void moved(int slot, double u, double v) {
        if (sorted && (Math.abs(u - anchors[2 * slot]) > drift || Math.abs(v - anchors[2 * slot + 1]) > drift)) {
            passedDrift(slot, u, v);
        }
    }

    private void passedDrift(int slot, double u, double v) {
        if (isStray[slot]) {
            return;
        }
        double step = Math.max(Math.abs(u - anchors[2 * slot]), Math.abs(v - anchors[2 * slot + 1]));
        if (step <= slack) {
            drift = step;
        } else {
            addStray(slot);
        }
    }

    private void addStray(int slot) {
        isStray[slot] = true;
        strays.add(slot);
    }

    /** Lets go of all that it holds. */
    void clear() {
        sorted = false;
        layers.clear();
        strays.clear();
        isStray = new boolean[0];
        anchors = new double[0];
        allReadIn = NOT_READ;
        bodiesReadIn = NOT_READ;
    }
}
