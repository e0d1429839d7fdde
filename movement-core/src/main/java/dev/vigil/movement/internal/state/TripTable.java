package dev.vigil.movement.internal.state;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.internal.util.Capacity;
import java.util.ArrayList;

/**
 * The trips of a world. Each has a <em>row</em>, which is the same in the tables of goals, paths and gazes. Rows are reused and
 * are not saved, so they must not show in any result.
 */
public final class TripTable {
    /** In place of a row: no trip. */
    public static final int NONE = -1;

    public final GoalTable goals;
    public final PathTable paths;
    public final GazeTable gazes;

    private final HandleFactory handles;
    private final ArrayList<TripState> byRow = new ArrayList<>();
    private final ArrayList<TripState> free = new ArrayList<>();
    private int capacity;

    public TripTable(AiWorld world, HandleFactory handles) {
        this.handles = handles;
        goals = new GoalTable(world);
        paths = new PathTable(world.space());
        gazes = new GazeTable(world);
    }

    public TripState state(int trip) {
        return byRow.get(trip);
    }

    /** Whether it is on its way and has a path. */
    public boolean isWalking(int trip) {
        return goals.status(trip) == TripStatus.GOING && paths.hasPath(trip);
    }

    public void dropPath(int trip, ReplanReason why) {
        paths.clear(trip);
        goals.setReplanReason(trip, why);
    }

    /** A trip with no orders. */
    TripState take(Walker walker) {
        TripState trip = free.isEmpty() ? create() : free.remove(free.size() - 1);
        trip.setWalker(walker);
        return trip;
    }

    private TripState create() {
        int row = byRow.size();
        if (row == capacity) {
            resize(Capacity.forRows(row + 1));
        }
        goals.clear(row);
        paths.initialize(row);
        gazes.clear(row);
        TripState trip = new TripState(this, row, handles);
        byRow.add(trip);
        return trip;
    }

    /** Takes back a trip with no orders. */
    void giveBack(TripState trip) {
        trip.setWalker(null);
        free.add(trip);
    }

    /** Closes the gaps between the rows in use, and lets go of the rest. Whoever holds a row must then look it up anew. */
    void compact() {
        byRow.removeIf(TripState::isFree);
        free.clear();
        for (int row = 0; row < byRow.size(); row++) {
            TripState trip = byRow.get(row);
            goals.copy(trip.row, row);
            paths.copy(trip.row, row);
            gazes.copy(trip.row, row);
            trip.row = row;
        }
        byRow.trimToSize();
        free.trimToSize();
        resize(byRow.size());
        paths.compactPool(byRow.size());
    }

    void clear() {
        byRow.clear();
        free.clear();
        resize(0);
        paths.compactPool(0);
    }

    private void resize(int rows) {
        capacity = rows;
        goals.resize(rows);
        paths.resize(rows);
        gazes.resize(rows);
    }
}
