package dev.vigil.movement.internal.state;

import dev.vigil.agent.Agent;
import dev.vigil.agent.Pose;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.MoveFailure;
import dev.vigil.movement.Mover;
import dev.vigil.movement.Walk;
import org.jspecify.annotations.Nullable;

/** An agent that has a {@link Walk}: its row in the {@link WalkerTable}, its trips, and what an update seldom reads. */
public final class Walker {
    /** Completes "... needs ...". */
    public static final String NEED = "the Walk trait: pass Walk.speed(...) to possess";

    public final Agent<?> agent;

    /** The game's mover was last told to move, so it is owed a stop. */
    public boolean driven;

    /** It is in the queue for paths. */
    public boolean queued;

    public SearchTurn turn = SearchTurn.NONE;

    int row = WalkerTable.NONE;
    Walk walk;

    @Nullable
    Mover<Object> mover;

    /** The trips of its running tasks, as a chain. */
    @Nullable
    TripState newest;

    /** Kept between runs, so that its trips lie in the same order as the walkers and its first one allocates nothing. */
    @Nullable
    TripState spare;

    @Nullable
    MoveFailure lastFailure;

    long failedAt;

    // In fields, since a Pose is three more objects.
    boolean hasHome;
    double homeU;
    double homeV;
    double homeHeight;
    double homeFacingU;
    double homeFacingV;

    private final WalkerTable table;
    private @Nullable ReachCache reachCache;

    Walker(WalkerTable table, Agent<?> agent, Walk walk) {
        this.table = table;
        this.agent = agent;
        this.walk = walk;
    }

    /** {@link WalkerTable#NONE} once its agent has ended. */
    public int row() {
        return row;
    }

    public Walk walk() {
        return walk;
    }

    public WalkSettings settings() {
        return table.settings(row);
    }

    /** Null for the stock mover. */
    public @Nullable Mover<Object> mover() {
        return mover;
    }

    /** Whether its agent is active and its actor placed. */
    public boolean isPresent() {
        return agent.isActive() && agent.actor().isPlaced();
    }

    public void requireMovable() {
        table.requireMovable(agent, mover);
    }

    public @Nullable TripState newestTrip() {
        return newest;
    }

    /** Starts the trip of a task that is entering. */
    public TripState begin(MoveSettings settings) {
        requireMovable();
        TripState trip = link(newest == null ? 1 : newest.ticket + 1);
        trip.begin(settings);
        return trip;
    }

    /** Adds a trip with no orders, as the newest. */
    TripState link(int ticket) {
        TripState trip = spare == null ? table.trips.take(this) : spare;
        spare = null;
        trip.ticket = ticket;
        trip.older = newest;
        newest = trip;
        return trip;
    }

    public @Nullable TripState find(int ticket) {
        TripState trip = newest;
        while (trip != null && trip.ticket != ticket) {
            trip = trip.older;
        }
        return trip;
    }

    /** Ends a trip. Returns whether that leaves the body with no order that it has been obeying. */
    public boolean end(TripState trip) {
        int obeyed = table.goingTrip(row);
        if (newest == trip) {
            newest = trip.older;
        }
        for (TripState newer = newest; newer != null; newer = newer.older) {
            if (newer.older == trip) {
                newer.older = trip.older;
            }
        }
        trip.older = null;
        table.trips.gazes.clear(trip.row);
        trip.stop();
        if (spare == null) {
            spare = trip;
        } else {
            table.trips.giveBack(trip);
        }
        return obeyed == TripTable.NONE || obeyed == trip.row;
    }

    /** Ends the trips that no task took up after a restore. */
    void dropOrphans() {
        TripState trip = newest;
        while (trip != null) {
            TripState older = trip.older;
            if (!trip.isTakenUp()) {
                end(trip);
            }
            trip = older;
        }
    }

    /** Works out which trips the body obeys, after one has given or withdrawn an order. The newest wins. */
    public void chooseTrips() {
        int going = TripTable.NONE;
        int looking = TripTable.NONE;
        boolean overrules = false;
        for (TripState trip = newest; trip != null; trip = trip.older) {
            if (trip.status() != TripStatus.NONE) {
                overrules = going != TripTable.NONE;
                going = overrules ? going : trip.row;
            }
            if (looking == TripTable.NONE && table.trips.gazes.mode(trip.row) != GazeTable.Mode.NONE) {
                looking = trip.row;
            }
        }
        table.setTrips(row, going, looking, overrules);
    }

    /** Copies where it began, or returns false if it has never had a finite pose. */
    public boolean home(Vec out) {
        if (!hasHome && agent.actor().isPlaced()) {
            Space space = agent.world().space();
            agent.actor().facing(out);
            homeFacingU = space.u(out);
            homeFacingV = space.v(out);
            setHomePosition(agent.actor().position(out));
        }
        if (hasHome) {
            agent.world().space().point(homeU, homeV, homeHeight, out);
        }
        return hasHome;
    }

    /** The level direction that it faced at home, if it has one. */
    public Vec homeFacing(Vec out) {
        return agent.world().space().point(homeFacingU, homeFacingV, 0, out);
    }

    public void setHome(Pose pose) {
        homeFacingU = agent.world().space().u(pose.facing);
        homeFacingV = agent.world().space().v(pose.facing);
        setHomePosition(pose.position);
    }

    private void setHomePosition(Vec position) {
        Space space = agent.world().space();
        hasHome = true;
        homeU = space.u(position);
        homeV = space.v(position);
        homeHeight = space.height(position);
    }

    public ReachCache reachCache() {
        if (reachCache == null) {
            reachCache = new ReachCache();
        }
        return reachCache;
    }

    public void noteFailure(MoveFailure why) {
        lastFailure = why;
        failedAt = agent.world().exactTime();
    }

    public @Nullable MoveFailure lastFailure() {
        return lastFailure;
    }

    /** In ticks. */
    public long failedAt() {
        return failedAt;
    }
}
