package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.SlotKnowledge;
import java.util.Arrays;

/** Where each trip is to go and how fast, by its row in the {@link TripTable}. */
public final class GoalTable {
    // A row's numbers lie side by side, those that every update reads first.
    private static final int REACH = 0;
    private static final int DRIFT = 1;
    private static final int OWN_SPEED = 2;
    private static final int SPEED_FACTOR = 3;
    private static final int GOAL = 4;
    private static final int PLANNED_GOAL = 7;
    private static final int WITHIN = 10;
    private static final int OFFSET_U = 11;
    private static final int OFFSET_V = 12;
    private static final int ROW = 13;

    public final TargetColumn targets;

    private final PackedRows rows;
    private TripStatus[] statuses = {};
    private ReplanReason[] reasons = {};

    private boolean[] beside = {};
    // What was last learned of each target. It only spares asking again, and is not saved.
    private boolean[] fresh = {};
    private boolean[] sure = {};
    private int[] beliefVersions = {};

    GoalTable(AiWorld world) {
        targets = new TargetColumn(world);
        rows = new PackedRows(ROW, world.space());
    }

    public TripStatus status(int trip) {
        return statuses[trip];
    }

    /** After a change to or from {@code NONE}, the trip's walker must choose anew which trip it obeys. */
    public void setStatus(int trip, TripStatus status) {
        statuses[trip] = status;
    }

    /** Whether it is on its way or has arrived. */
    public boolean isLive(int trip) {
        return statuses[trip] == TripStatus.GOING || statuses[trip] == TripStatus.ARRIVED;
    }

    public ReplanReason replanReason(int trip) {
        return reasons[trip];
    }

    public boolean needsPath(int trip) {
        return reasons[trip] != ReplanReason.NOTHING;
    }

    public void setReplanReason(int trip, ReplanReason reason) {
        reasons[trip] = reason;
    }

    /** Whether the goal is a place at an offset from the target, and not the target's body. */
    public boolean isBesideTarget(int trip) {
        return beside[trip];
    }

    public double offsetU(int trip) {
        return rows.get(trip, OFFSET_U);
    }

    public double offsetV(int trip) {
        return rows.get(trip, OFFSET_V);
    }

    /** Goes with each order to follow. */
    public void setOffset(int trip, boolean isBeside, double u, double v) {
        beliefVersions[trip] = SlotKnowledge.UNVERSIONED;
        beside[trip] = isBeside;
        rows.set(trip, OFFSET_U, u);
        rows.set(trip, OFFSET_V, v);
    }

    /** Whether the target was located in this update, so that the goal less the offset is where it is believed to be. */
    public boolean isFresh(int trip) {
        return fresh[trip];
    }

    public void setFresh(int trip) {
        fresh[trip] = true;
    }

    /** Called in each update, before any target is located. */
    public void expireFreshness() {
        Arrays.fill(fresh, false);
    }

    /** Whether the goal was worked out from this {@linkplain SlotKnowledge#version version} of the agent's belief. */
    public boolean isBasedOn(int trip, int version) {
        return version != SlotKnowledge.UNVERSIONED && version == beliefVersions[trip];
    }

    public boolean isSureOfTarget(int trip) {
        return sure[trip];
    }

    public void setBelief(int trip, int version, boolean isSure) {
        beliefVersions[trip] = version;
        sure[trip] = isSure;
    }

    public double goalU(int trip) {
        return rows.u(trip, GOAL);
    }

    public double goalV(int trip) {
        return rows.v(trip, GOAL);
    }

    public Vec goal(int trip, Vec out) {
        return rows.point(trip, GOAL, out);
    }

    public boolean hasGoal(int trip, Vec point) {
        return rows.holds(trip, GOAL, point);
    }

    public double groundDistanceToGoal(int trip, double u, double v) {
        return rows.groundDistance(trip, GOAL, u, v);
    }

    public void setGoal(int trip, Vec point) {
        rows.setPoint(trip, GOAL, point);
        rows.set(trip, DRIFT, rows.distance(trip, PLANNED_GOAL, point));
    }

    /** Where the goal was when the path was planned. */
    public Vec plannedGoal(int trip, Vec out) {
        return rows.point(trip, PLANNED_GOAL, out);
    }

    public double groundDistanceToPlannedGoal(int trip, double u, double v) {
        return rows.groundDistance(trip, PLANNED_GOAL, u, v);
    }

    public void setPlannedGoal(int trip, Vec point) {
        rows.setPoint(trip, PLANNED_GOAL, point);
        rows.set(trip, DRIFT, rows.distance(trip, GOAL, point));
    }

    /** How far the goal has moved since the path was planned. */
    public double drift(int trip) {
        return rows.get(trip, DRIFT);
    }

    /** The acceptance radius that the task asked for. */
    public double within(int trip) {
        return rows.get(trip, WITHIN);
    }

    public void setWithin(int trip, double distance) {
        rows.set(trip, WITHIN, distance);
    }

    /** The acceptance radius as it applies now. */
    public double reach(int trip) {
        return rows.get(trip, REACH);
    }

    public void setReach(int trip, double distance) {
        rows.set(trip, REACH, distance);
    }

    public double speed(int trip, WalkSettings walk) {
        double own = ownSpeed(trip);
        return (own > 0 ? own : walk.speed()) * rows.get(trip, SPEED_FACTOR);
    }

    /** 0 for the agent's own. */
    double ownSpeed(int trip) {
        return rows.get(trip, OWN_SPEED);
    }

    public void setOwnSpeed(int trip, double speed) {
        rows.set(trip, OWN_SPEED, speed);
    }

    void setSpeedFactor(int trip, double factor) {
        rows.set(trip, SPEED_FACTOR, factor);
    }

    /** Withdraws the order, and keeps the speed and the acceptance radius. */
    void clear(int trip) {
        statuses[trip] = TripStatus.NONE;
        reasons[trip] = ReplanReason.NOTHING;
        targets.set(trip, null);
        fresh[trip] = false;
    }

    void copy(int from, int to) {
        rows.copy(from, to);
        statuses[to] = statuses[from];
        reasons[to] = reasons[from];
        targets.copy(from, to);
        beside[to] = beside[from];
        fresh[to] = fresh[from];
        sure[to] = sure[from];
        beliefVersions[to] = beliefVersions[from];
    }

    void resize(int capacity) {
        rows.resize(capacity);
        statuses = Arrays.copyOf(statuses, capacity);
        reasons = Arrays.copyOf(reasons, capacity);
        targets.resize(capacity);
        beside = Arrays.copyOf(beside, capacity);
        fresh = Arrays.copyOf(fresh, capacity);
        sure = Arrays.copyOf(sure, capacity);
        beliefVersions = Arrays.copyOf(beliefVersions, capacity);
    }
}
