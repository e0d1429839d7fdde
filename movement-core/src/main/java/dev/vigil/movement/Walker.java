package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.internal.util.GroundMath;
import dev.vigil.movement.internal.util.SnapshotValues;
import org.jspecify.annotations.Nullable;

/** What the {@link Movement} system keeps for an agent that has a {@link Walk}. */
final class Walker {
    final Movement system;
    final Agent<?> agent;
    final Space space;
    Walk walk;
    /** Null for the stock mover. */
    @Nullable
    Mover<Object> mover;
    /** The trips of its running tasks, as a chain. */
    @Nullable
    Trip newest;
    /** The game's mover was last told to move, so it is owed a stop. */
    boolean driven;

    boolean queued;
    PathQueue.Turn turn = PathQueue.Turn.NONE;

    @Nullable
    MoveFailure lastFailure;

    long failedAt;

    // What the crowd asks of it in this update, along the ground: a share of its speed if it walks, or else a step.
    double pushU;
    double pushV;

    /** A knockback has moved it in this update, so it does not walk. */
    boolean carried;

    private @Nullable Trip spare;
    private @Nullable Pose home;
    private @Nullable ReachCache reachCache;

    Walker(Movement system, Agent<?> agent, Walk walk) {
        this.system = system;
        this.agent = agent;
        this.walk = walk;
        space = system.navigator().space();
    }

    /** Whether it takes part in this update. */
    boolean isPresent() {
        return agent.isActive() && agent.actor().isPlaced();
    }

    /** Whether it stands as it is, whatever its tasks have ordered. */
    boolean isHeld() {
        for (GameTag tag : system.holds) {
            if (agent.actor().hasTag(tag)) {
                return true;
            }
        }
        return agent.isPaused() || agent.actor().isDead();
    }

    boolean canBeMoved() {
        return mover != null || agent.actor().isMovable();
    }

    void requireMovable() {
        if (!canBeMoved()) {
            throw new IllegalStateException(
                    agent + " cannot walk, since its PoseAccess is read-only: use PoseAccess.of,"
                            + " or give Movement a mover for its class of pawn");
        }
    }

    Trip begin(MoveOptions options) {
        requireMovable();
        Trip trip = spare == null ? new Trip(this) : spare;
        spare = trip.older;
        trip.ticket = newest == null ? 1 : newest.ticket + 1;
        trip.older = newest;
        newest = trip;
        trip.begin(options);
        return trip;
    }

    @Nullable
    Trip find(int ticket) {
        Trip trip = newest;
        while (trip != null && trip.ticket != ticket) {
            trip = trip.older;
        }
        return trip;
    }

    Trip trip(int ticket) {
        Trip trip = find(ticket);
        if (trip == null) {
            throw new IllegalStateException("the task's run has ended, and its trip with it");
        }
        return trip;
    }

    void end(Trip trip) {
        Course obeyed = course();
        unlink(trip);
        if (obeyed == null || obeyed == trip.course) {
            system.driver.stop(this);
        }
    }

    private void unlink(Trip trip) {
        if (newest == trip) {
            newest = trip.older;
        }
        for (Trip newer = newest; newer != null; newer = newer.older) {
            if (newer.older == trip) {
                newer.older = trip.older;
            }
        }
        trip.course.stop();
        trip.gaze.clear();
        trip.older = spare;
        spare = trip;
    }

    /** Drops the trips that no task took up after a restore. */
    void dropOrphans() {
        Trip trip = newest;
        while (trip != null) {
            Trip older = trip.older;
            if (!trip.held) {
                unlink(trip);
            }
            trip = older;
        }
    }

    /** The course that the body obeys. */
    @Nullable
    Course course() {
        Trip trip = newest;
        while (trip != null && trip.course.state == Course.State.NONE) {
            trip = trip.older;
        }
        return trip == null ? null : trip.course;
    }

    /** The same, if there is a path to walk now. */
    @Nullable
    Course walking() {
        Course course = course();
        return course != null && course.isWalking() && !isHeld() ? course : null;
    }

    /** The trip whose gaze the body obeys. */
    @Nullable
    Trip looker() {
        Trip trip = newest;
        while (trip != null && trip.gaze.mode == Gaze.Mode.NONE) {
            trip = trip.older;
        }
        return trip;
    }

    /** Turns the pose as a task has ordered, or else toward the heading, which may be zero. */
    void turn(Pose pose, double headingU, double headingV, double dt) {
        Trip looker = looker();
        if (looker == null) {
            GroundMath.turn(space, pose.facing, headingU, headingV, walk.turnRateRadians * dt);
            return;
        }
        looker.gaze.turn(this, pose, dt);
        if (looker.gaze.isDone()) {
            looker.announce(Trip.Wait.FACING);
        }
    }

    /** Where it began. Null if it has never had a finite pose. */
    @Nullable
    Pose home() {
        if (home == null && agent.actor().isPlaced()) {
            home = new Pose();
            agent.actor().position(home.position);
            agent.actor().facing(home.facing);
        }
        return home;
    }

    boolean hasHome() {
        return home != null;
    }

    void setHome(Pose pose) {
        home = (home == null ? new Pose() : home).set(pose);
        space.flatten(home.position);
        space.flatten(home.facing);
    }

    ReachCache reachCache() {
        if (reachCache == null) {
            reachCache = new ReachCache();
        }
        return reachCache;
    }

    /** Fills in a request from where it stands to the same place. */
    PathRequest request(MoveOptions options, PathRequest out) {
        agent.actor().position(out.from());
        out.to().set(out.from());
        return system.describe(walk.radius(), options, out);
    }

    /** A knockback has the body for this update, and with it the duty to stop the game's mover. It may still turn. */
    void carry(Pose pose, double dt, boolean last) {
        carried = true;
        driven = false;
        if (!isHeld()) {
            turn(pose, 0, 0, dt);
        }
        for (Trip trip = newest; last && trip != null; trip = trip.older) {
            Planning.displaced(trip.course);
        }
    }

    void noteFailure(MoveFailure why, long ticks) {
        lastFailure = why;
        failedAt = ticks;
    }

    void save(SnapshotWriter out) {
        out.writeAgent(agent);
        walk.save(out);
        out.writeBoolean(driven);
        out.writeEnum(turn);
        out.writeBoolean(home != null);
        if (home != null) {
            out.writeVec(home.position);
            out.writeVec(home.facing);
        }
        out.writeBoolean(lastFailure != null);
        if (lastFailure != null) {
            out.writeEnum(lastFailure);
            out.writeLong(failedAt);
        }
        for (Trip trip = newest; trip != null; trip = trip.older) {
            out.writeBoolean(true);
            trip.save(out);
        }
        out.writeBoolean(false);
    }

    static Walker load(Movement system, SnapshotReader in) {
        Walker walker = new Walker(system, in.readAgent(), Walk.load(in));
        Walk present = system.walkOf(walker.agent);
        if (present == null || present.radius() != walker.walk.radius()) {
            // The navigator throws on a body that it cannot serve.
            system.navigator().moveAlong(new Vec(), new Vec(), walker.walk.radius(), new Vec());
        }
        walker.driven = in.readBoolean();
        walker.turn = in.readEnum(PathQueue.Turn.values());
        if (in.readBoolean()) {
            walker.home = new Pose();
            SnapshotValues.point(in, walker.home.position);
            in.require(Double.isFinite(in.readVec(walker.home.facing).length()), "facing");
        }
        if (in.readBoolean()) {
            walker.noteFailure(in.readEnum(MoveFailure.values()), in.readLong());
            in.require(walker.failedAt >= 0 && walker.failedAt <= in.exactTime(), "time of a failure");
        }
        Trip newer = null;
        while (in.readBoolean()) {
            Trip trip = new Trip(walker);
            trip.load(in);
            in.require(trip.ticket > 0 && (newer == null || trip.ticket < newer.ticket), "trip");
            if (newer == null) {
                walker.newest = trip;
            } else {
                newer.older = trip;
            }
            newer = trip;
        }
        return walker;
    }
}
