package dev.vigil.movement;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Lease;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.internal.state.GazeTable;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.TripStatus;
import dev.vigil.movement.internal.state.Walker;
import org.jspecify.annotations.Nullable;

/**
 * One run's orders to its agent's body: where to go, and which way to look. A {@link MoveTask} is handed its trip in
 * each call, and must not keep it. Orders stand until they are replaced, and repeating one costs nothing.
 *
 * <p>Going and looking are separate, so one task can walk while another looks around. When several running tasks order
 * the same one, the task that was entered last is obeyed. The others wait, and go on when it exits or withdraws.
 *
 * <p>The {@code await} methods use the task's {@linkplain TaskContext#handle handle}, so it is not free for other uses.
 */
public final class Trip {
    final MovementParts parts;
    final TripState state;
    final Lease lease = new Hold();

    Trip(MovementParts parts, TripState state) {
        this.parts = parts;
        this.state = state;
    }

    /**
     * Heads for a point. The path is planned later in this update, or when its turn comes. For a goal that moves, call
     * this in each tick: the path is planned again only when the goal has moved enough.
     */
    public void goTo(Vec point) {
        Require.finite("the point to go to", point.x + point.y + point.z);
        parts.goals.goTo(state, point);
    }

    /**
     * Heads for where the agent believes an actor to be, and keeps up as that changes. The acceptance radius, and the
     * size of the two bodies, count only while the actor is perceived.
     */
    public void follow(AiActor target) {
        parts.goals.follow(state, Require.notNull("target", target), false, 0, 0);
    }

    /**
     * Heads for a place at an offset from where the agent believes an actor to be, and keeps up with it in each update,
     * even while the task sleeps. The offset is along the world's axes, and may be changed in any tick. The acceptance
     * radius is measured from that place, and counts whether or not the actor is perceived.
     */
    public void follow(AiActor target, Vec offset) {
        Require.finite("the offset to follow at", offset.x + offset.y + offset.z);
        parts.goals.follow(
                state, Require.notNull("target", target), true, parts.space.u(offset), parts.space.v(offset));
    }

    /**
     * Has the paths that this run plans from now on go round a disc, such as the body of an enemy. It replaces the last
     * disc, and a radius of 0 means none.
     */
    public void avoid(Vec center, double radius) {
        Require.finite("the center to avoid", center.x + center.y + center.z);
        state.setDisc(parts.space.u(center), parts.space.v(center), Require.notNegative("radius", radius));
    }

    /** Sets out for the present goal anew, as after a failure. */
    public void retry() {
        parts.goals.retry(state.row());
    }

    /** Withdraws the order to go somewhere. */
    public void stop() {
        state.stop();
    }

    /** Changes the acceptance radius for the rest of this run. See {@link MoveOptions#within}. */
    public void setWithin(double distance) {
        parts.goals.setWithin(state.row(), Require.notNegative("within", distance));
    }

    /** Changes the speed for the rest of this run, in the game's units a second. The speed factor still applies. */
    public void setSpeed(double unitsPerSecond) {
        parts.trips.goals.setOwnSpeed(state.row(), Require.positive("speed", unitsPerSecond));
    }

    /**
     * Turns to a direction at the {@link Walk}'s turn rate and holds it, whichever way the agent walks.
     *
     * @param direction finite and of any length; its height is ignored
     */
    public void faceDirection(Vec direction) {
        Require.finite("the direction to face", direction.length());
        state.look(GazeTable.Mode.DIRECTION, parts.space.u(direction), parts.space.v(direction), null);
    }

    /**
     * Keeps turned to a point, at the {@link Walk}'s turn rate, whichever way the agent walks. For a direction, use
     * {@link #faceDirection}.
     *
     * @param point a finite place in the world, which is copied; its height is ignored
     */
    public void face(Vec point) {
        Require.finite("the point to face", point.x + point.y + point.z);
        state.look(GazeTable.Mode.POINT, parts.space.u(point), parts.space.v(point), null);
    }

    /** Keeps turned to where the agent believes an actor to be, whichever way the agent walks. */
    public void face(AiActor target) {
        state.look(GazeTable.Mode.ACTOR, 0, 0, Require.notNull("target", target));
    }

    /**
     * Looks to one side of the present facing, to the other, and back to the middle. Each call starts anew. The arc
     * narrows to what the turn rate allows in the time.
     *
     * @param arcDegrees from side to side, 0 to 360
     * @param seconds for all the sweeps together
     */
    public void sweep(double arcDegrees, double seconds, int sweeps) {
        Vec facing = state.walker().agent.actor().facing(parts.point);
        double halfArc = Require.between("arcDegrees", arcDegrees, 0, 360) * Math.PI / 360;
        Require.positive("seconds", seconds);
        Require.atLeast("sweeps", sweeps, 1);
        // One sweep turns through four half arcs.
        double widest = state.walker().settings().turnRate() * seconds / sweeps / 4;
        state.sweep(parts.space.u(facing), parts.space.v(facing), Math.min(halfArc, widest), seconds, sweeps);
    }

    /** Withdraws the order to look somewhere, so that the agent faces the way it walks. */
    public void faceForward() {
        state.look(GazeTable.Mode.NONE, 0, 0, null);
    }

    /** Running while it is on its way, failure once it has given up, and success when it has arrived or has no goal. */
    public Status status() {
        return state.status() == TripStatus.GOING
                ? Status.RUNNING
                : state.status() == TripStatus.FAILED ? Status.FAILURE : Status.SUCCESS;
    }

    /** Why it gave up, or null if it has not. */
    public @Nullable MoveFailure failure() {
        return state.status() == TripStatus.FAILED ? state.failure() : null;
    }

    /** Returns success if it has arrived, or failure with the reason; otherwise sleeps until one of them. */
    public Status awaitArrival(TaskContext<?> context) {
        return await(context, TripState.Wait.ARRIVAL, status() == Status.SUCCESS);
    }

    /** The same, but for the turn or sweep to be complete. */
    public Status awaitFacing(TaskContext<?> context) {
        return await(context, TripState.Wait.FACING, parts.trips.gazes.isDone(state.row()));
    }

    /** Returns failure with the reason if it has given up; otherwise sleeps until it does. */
    public Status awaitFailure(TaskContext<?> context) {
        return await(context, TripState.Wait.FAILURE, false);
    }

    /** Returns failure, with a reason for the trace and for explanations. */
    public Status fail(TaskContext<?> context, MoveFailure why) {
        state.walker().noteFailure(why);
        return context.fail(why.reason());
    }

    /** The agent's speed, size and turn rate. */
    public Walk walk() {
        return state.walker().walk();
    }

    /** The world's navigator, for choosing goals. Work that a task asks of it directly is not capped. */
    public Navigator navigator() {
        return parts.navigator;
    }

    /** A request from the agent's position to itself, with its radius and areas, to use during this call. */
    public PathRequest request() {
        return parts.lentRequests.forTrip(state);
    }

    /** A vector to use during this call, since a shared task can have none of its own. */
    public Vec scratch() {
        return parts.lentVec;
    }

    private Status await(TaskContext<?> context, TripState.Wait until, boolean done) {
        if (state.status() == TripStatus.FAILED) {
            return fail(context, state.failure());
        }
        if (done) {
            return Status.SUCCESS;
        }
        state.await(context, until);
        return Status.RUNNING;
    }

    private final class Hold implements Lease {
        @Override
        public void release() {
            Walker walker = state.walker();
            if (walker.end(state)) {
                parts.calls.stop(walker);
            }
        }

        @Override
        public String describe() {
            return parts.view.describe(state);
        }
    }
}
