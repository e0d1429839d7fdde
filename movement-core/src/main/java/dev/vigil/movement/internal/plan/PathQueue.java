package dev.vigil.movement.internal.plan;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.movement.NavPath;
import dev.vigil.movement.internal.state.MoveCrashes;
import dev.vigil.movement.internal.state.SearchTurn;
import dev.vigil.movement.internal.state.Walker;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Has paths planned first come, first served, within the budget of an update. It is agents that queue, not tasks, so one that
 * keeps changing its mind neither loses its place nor takes two. A task that searches in its own tick waits in the same queue,
 * for a {@link SearchTurn}.
 */
public final class PathQueue {
    /** The budget that stands for no cap. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    private final PathPlanner planner;
    private final MoveCrashes crashes;
    private ArrayDeque<Walker> waiting = new ArrayDeque<>();
    private long budget = UNLIMITED;

    /** Of the present update. */
    private long work;

    private long lastWork;

    /** An owed turn has been taken past the budget in this update. */
    private boolean overdrawn;

    public PathQueue(PathPlanner planner, MoveCrashes crashes) {
        this.planner = planner;
        this.crashes = crashes;
    }

    public void setBudget(long workPerUpdate) {
        budget = workPerUpdate;
    }

    /** Of the last whole update. */
    public long lastWork() {
        return lastWork;
    }

    public int size() {
        return waiting.size();
    }

    /** Whether a task may search now. If not, it has to ask again in each think. */
    public boolean takeTurn(Walker walker) {
        boolean isNext = walker.turn == SearchTurn.GRANTED || walker.turn == SearchTurn.OWED || waiting.isEmpty();
        if (work < budget ? isNext : walker.turn == SearchTurn.OWED && !overdrawn) {
            overdrawn = work >= budget;
            walker.turn = SearchTurn.NONE;
            return true;
        }
        if (walker.turn == SearchTurn.NONE) {
            walker.turn = SearchTurn.WANTED;
        }
        enqueue(walker);
        return false;
    }

    /** Counts a search that a task has made in its turn. */
    public void charge(NavPath path) {
        work += Math.max(1, path.work());
    }

    /** Ends a turn with the path to the chosen goal, which could be out of date after a second wait. */
    public void planAtOnce(Walker walker) {
        if (budget != UNLIMITED) {
            work += planner.serve(walker);
        }
    }

    void enqueue(Walker walker) {
        if (!walker.queued) {
            walker.queued = true;
            waiting.addLast(walker);
        }
    }

    /** Spends what is left of this update's budget. */
    public void serve() {
        while (work < budget && !waiting.isEmpty()) {
            Walker walker = waiting.removeFirst();
            walker.queued = false;
            if (walker.turn != SearchTurn.NONE) {
                walker.turn = walker.turn == SearchTurn.WANTED ? SearchTurn.GRANTED : SearchTurn.OWED;
            }
            try {
                work += planner.serve(walker);
            } catch (Throwable thrown) {
                crashes.crash(walker, "planning its path", thrown);
            }
        }
        lastWork = work;
        work = 0;
        overdrawn = false;
    }

    /** The agents that wait, first to last, in a new list. */
    public List<Walker> inOrder() {
        List<Walker> live = new ArrayList<>(waiting);
        live.removeIf(walker -> !walker.agent.isActive());
        return live;
    }

    public void compact() {
        waiting = new ArrayDeque<>(waiting);
    }

    public void clear() {
        waiting.clear();
        lastWork = 0;
    }

    public void save(SnapshotWriter out) {
        List<Walker> live = inOrder();
        out.writeInt(live.size());
        live.forEach(walker -> out.writeAgent(walker.agent));
    }

    /**
     * Returns what puts the saved queue in place.
     *
     * @param walkers those of the snapshot
     */
    public Runnable load(SnapshotReader in, Map<Agent<?>, Walker> walkers) {
        List<Walker> saved = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            Walker walker = walkers.get(in.readAgent());
            in.require(walker != null && !walker.queued, "place in the queue for paths");
            Objects.requireNonNull(walker).queued = true;
            saved.add(walker);
        }
        return () -> waiting.addAll(saved);
    }
}
