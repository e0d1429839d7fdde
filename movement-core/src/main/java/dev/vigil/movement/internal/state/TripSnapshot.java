package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.PathStatus;
import dev.vigil.movement.internal.util.SnapshotValues;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A trip as a snapshot holds it: read and checked, but not yet in the tables. */
final class TripSnapshot {
    private static final TripState.Wait[] WAITS = TripState.Wait.values();
    private static final TripStatus[] STATUSES = TripStatus.values();
    private static final MoveFailure[] FAILURES = MoveFailure.values();
    private static final ReplanReason[] REASONS = ReplanReason.values();

    final int ticket;

    private final TripState.Wait wait;
    private final TripStatus status;
    private final double within;
    private final double ownSpeed;
    private final double spareTime;
    private final Vec offset = new Vec();
    private final Vec goal = new Vec();
    private final Vec plannedGoal = new Vec();
    private final Vec discCenter = new Vec();
    private final double discRadius;
    private final NavPath path = new NavPath();
    private final IntConsumer gaze;
    private MoveFailure failure = MoveFailure.UNREACHABLE;
    private ReplanReason reason = ReplanReason.NOTHING;
    private @Nullable AiActor target;
    private boolean beside;
    private double reach;
    private double headway;
    private double stalledFor;
    private double lastRemaining;
    private int next;

    // What a status does not use is left over from earlier runs, and must not reach the hash.
    static void save(TripState state, TripTable trips, NavPath path, Vec point, SnapshotWriter out) {
        int trip = state.row;
        out.writeInt(state.ticket);
        SnapshotValues.writeConstant(out, state.wait);
        SnapshotValues.writeConstant(out, state.status());
        out.writeDouble(trips.goals.within(trip));
        out.writeDouble(trips.goals.ownSpeed(trip));
        out.writeDouble(trips.paths.spareTime(trip));
        if (state.status() != TripStatus.NONE) {
            SnapshotValues.writeConstant(
                    out, state.status() == TripStatus.FAILED ? state.failure : MoveFailure.UNREACHABLE);
            saveGoal(trip, trips.goals, point, out);
            savePath(trip, trips, path, point, out);
        }
        trips.gazes.save(trip, out);
        out.writeDouble(state.discRadius);
        if (state.discRadius > 0) {
            out.writeDouble(state.discU);
            out.writeDouble(state.discV);
        }
    }

    private static void saveGoal(int trip, GoalTable goals, Vec point, SnapshotWriter out) {
        SnapshotValues.writeConstant(out, goals.replanReason(trip));
        out.writeActor(goals.targets.get(trip));
        if (goals.targets.has(trip)) {
            out.writeBoolean(goals.isBesideTarget(trip));
            out.writeDouble(goals.offsetU(trip));
            out.writeDouble(goals.offsetV(trip));
        }
        out.writeVec(goals.goal(trip, point));
        out.writeDouble(goals.reach(trip));
    }

    private static void savePath(int trip, TripTable trips, NavPath path, Vec point, SnapshotWriter out) {
        out.writeDouble(trips.paths.headway(trip));
        out.writeDouble(trips.paths.stalledFor(trip));
        out.writeInt(trips.paths.copyRest(trip, path).size());
        for (int i = 0; i < path.size(); i++) {
            out.writeVec(path.waypoint(i, point));
        }
        if (path.size() > 0) {
            out.writeBoolean(path.isComplete());
            out.writeInt(PathTable.indexOfWaypoint(path));
            out.writeVec(trips.goals.plannedGoal(trip, point));
            out.writeDouble(trips.paths.lastRemaining(trip));
        }
    }

    TripSnapshot(TripTable trips, SnapshotReader in) {
        ticket = in.readInt();
        wait = SnapshotValues.constant(in, WAITS);
        status = SnapshotValues.constant(in, STATUSES);
        within = SnapshotValues.amount(in, "acceptance radius");
        ownSpeed = SnapshotValues.amount(in, "speed");
        spareTime = SnapshotValues.amount(in, "spare time");
        if (status != TripStatus.NONE) {
            failure = SnapshotValues.constant(in, FAILURES);
            readGoal(in);
            readPath(in);
        }
        gaze = trips.gazes.load(in);
        discRadius = SnapshotValues.amount(in, "radius");
        if (discRadius > 0) {
            discCenter.set(SnapshotValues.number(in, "center"), SnapshotValues.number(in, "center"));
        }
    }

    private void readGoal(SnapshotReader in) {
        reason = SnapshotValues.constant(in, REASONS);
        target = in.readActor();
        if (target != null) {
            beside = in.readBoolean();
            offset.set(SnapshotValues.number(in, "offset"), SnapshotValues.number(in, "offset"));
        }
        SnapshotValues.point(in, goal);
        reach = SnapshotValues.amount(in, "acceptance radius");
    }

    private void readPath(SnapshotReader in) {
        headway = SnapshotValues.amount(in, "headway");
        stalledFor = SnapshotValues.amount(in, "time stalled");
        for (int count = in.readCount(); count > 0; count--) {
            path.add(SnapshotValues.point(in, plannedGoal));
        }
        if (path.size() > 0) {
            path.finish(in.readBoolean() ? PathStatus.COMPLETE : PathStatus.PARTIAL);
            next = in.readInt();
            in.require(next >= 0 && next < path.size() && status != TripStatus.FAILED, "place on a path");
            SnapshotValues.point(in, plannedGoal);
            lastRemaining = SnapshotValues.amount(in, "distance");
        }
    }

    /** Makes it the walker's newest trip. */
    void addTo(Walker walker, TripTable trips) {
        TripState state = walker.link(ticket);
        state.wait = wait;
        state.failure = failure;
        state.setDisc(discCenter.x, discCenter.y, discRadius);
        int trip = state.row;
        GoalTable goals = trips.goals;
        goals.setStatus(trip, status);
        goals.setReplanReason(trip, reason);
        goals.setWithin(trip, within);
        goals.setReach(trip, reach);
        goals.setOwnSpeed(trip, ownSpeed);
        goals.targets.set(trip, target);
        goals.setOffset(trip, beside, offset.x, offset.y);
        goals.setGoal(trip, goal);
        goals.setPlannedGoal(trip, plannedGoal);
        if (path.size() > 0) {
            trips.paths.set(trip, path, next, plannedGoal);
        }
        trips.paths.setSpareTime(trip, spareTime);
        trips.paths.setHeadway(trip, headway, stalledFor);
        trips.paths.setLastRemaining(trip, lastRemaining);
        gaze.accept(trip);
        walker.chooseTrips();
    }
}
