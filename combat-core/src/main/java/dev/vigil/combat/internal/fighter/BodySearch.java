package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import dev.vigil.combat.internal.geometry.BodyTrail;
import java.util.Arrays;

/** Finds the fighters whose bodies may have come near a point during the update, through the world's spatial index. */
public final class BodySearch {
    /** How many bodies searches have looked at, ever. */
    public long examined;

    private final FighterRoster roster;
    private final TrailTable trails;
    private final CombatClock clock;
    private final PoseTable poses;
    private final Space space;
    private final SlotList near = new SlotList();
    private final SlotList fast = new SlotList();
    private final BodyTrail trail = new BodyTrail();

    /** Places in the roster. */
    private int[] found = new int[32];

    private boolean measured;
    private double longestStride;

    public BodySearch(FighterRoster roster, TrailTable trails, CombatClock clock, PoseTable poses, Space space) {
        this.roster = roster;
        this.trails = trails;
        this.clock = clock;
        this.poses = poses;
        this.space = space;
    }

    public void beginUpdate() {
        measured = false;
    }

    /** Finds the living that may have come within {@code range} of a point along the ground, and returns their number. */
    public int search(Vec center, double range) {
        if (!measured) {
            measured = true;
            longestStride = trails.measureStrides(clock.seconds(), fast);
        }
        double u = space.u(center);
        double v = space.v(center);
        poses.index().findBodies(u, v, range + longestStride, 1, near);
        for (int i = 0; i < fast.size(); i++) {
            int slot = fast.get(i);
            double reach = range + poses.radius(slot) + Math.sqrt(trails.squaredStride(slot, clock.seconds()));
            if (Math.abs(poses.u(slot) - u) <= reach && Math.abs(poses.v(slot) - v) <= reach) {
                near.add(slot);
            }
        }
        examined += near.size();
        found = near.size() <= found.length ? found : new int[2 * near.size()];
        int count = 0;
        for (int i = 0; i < near.size(); i++) {
            FighterState fighter = roster.inSlot(near.get(i));
            if (fighter != null && fighter.isAlive() && cameWithin(fighter, center, range)) {
                found[count++] = fighter.place();
            }
        }
        return sortDistinct(count);
    }

    private boolean cameWithin(FighterState fighter, Vec center, double range) {
        BodyTrail way = trailOf(fighter);
        return way.known && space.groundDistance(way.to, center) <= range + fighter.kind.radius() + way.stride;
    }

    /** The index may have found a fast one too. */
    private int sortDistinct(int count) {
        Arrays.sort(found, 0, count);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (kept == 0 || found[i] != found[kept - 1]) {
                found[kept++] = found[i];
            }
        }
        return kept;
    }

    /** One result of the last search. They are in order of enlistment. */
    public FighterState found(int result) {
        return roster.atPlace(found[result]);
    }

    /** How a fighter moved through the update. The object is reused by the next call or search. */
    public BodyTrail trailOf(FighterState fighter) {
        return trails.read(fighter, clock.seconds(), trail);
    }
}
