package dev.vigil.movement;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Finds who needs a path, and plans for them first come, first served. It is agents that queue, not tasks, so one that
 * keeps changing its mind neither loses its place nor takes two. A task that searches in its own tick waits in the same
 * queue, for a {@link Turn}.
 */
final class PathQueue {
    /** An agent's leave to search while it thinks. It lasts until it is used. */
    enum Turn {
        NONE,
        WANTED,
        GRANTED,
        /** Granted twice. An agent that thinks seldom could otherwise find the budget spent each time. */
        OWED
    }

    long budget = Long.MAX_VALUE;
    long lastWork;

    private final ArrayDeque<Walker> waiting = new ArrayDeque<>();
    private final Movement system;
    private final Navigator navigator;
    private final PathRequest request = new PathRequest();
    private final Vec here = new Vec();
    /** Of the present update. */
    private long work;

    /** An owed turn has been taken past the budget in this update. */
    private boolean overdrawn;

    private long seenVersion;
    /** A change that a snapshot held, since versions themselves mean nothing to another navigator. */
    private boolean changePending;

    PathQueue(Movement system, Navigator navigator) {
        this.system = system;
        this.navigator = navigator;
        seenVersion = navigator.version();
    }

    /** Whether a task may search now. If not, it has to ask again in each think. */
    boolean takeTurn(Walker walker) {
        boolean isNext = walker.turn == Turn.GRANTED || walker.turn == Turn.OWED || waiting.isEmpty();
        if (work < budget ? isNext : walker.turn == Turn.OWED && !overdrawn) {
            overdrawn = work >= budget;
            walker.turn = Turn.NONE;
            return true;
        }
        if (walker.turn == Turn.NONE) {
            walker.turn = Turn.WANTED;
        }
        enqueue(walker);
        return false;
    }

    /** Counts a search that a task has made in its turn. */
    void charge(NavPath path) {
        work += Math.max(1, path.work());
    }

    /** Ends a turn with the path to the chosen goal, which could be out of date after a second wait. */
    void planAtOnce(Walker walker) {
        if (budget != Long.MAX_VALUE) {
            work += serve(walker);
        }
    }

    private void enqueue(Walker walker) {
        if (!walker.queued) {
            walker.queued = true;
            waiting.addLast(walker);
        }
    }

    int size() {
        return waiting.size();
    }

    void settle(List<Walker> walkers) {
        boolean groundChanged = hasGroundChanged();
        seenVersion = navigator.version();
        changePending = false;
        AvoidedAreas.Change areas = system.areas.change;
        system.areas.change = AvoidedAreas.Change.NONE;
        for (int i = 0; i < walkers.size(); i++) {
            system.scout.ahead(walkers, i);
            Walker walker = walkers.get(i);
            try {
                review(walker, groundChanged, areas);
            } catch (Throwable thrown) {
                system.crash(walker, "checking its path", thrown);
            }
        }
        while (work < budget && !waiting.isEmpty()) {
            Walker walker = waiting.removeFirst();
            walker.queued = false;
            if (walker.turn != Turn.NONE) {
                walker.turn = walker.turn == Turn.WANTED ? Turn.GRANTED : Turn.OWED;
            }
            try {
                work += serve(walker);
            } catch (Throwable thrown) {
                system.crash(walker, "planning its path", thrown);
            }
        }
        lastWork = work;
        work = 0;
        overdrawn = false;
    }

    private boolean hasGroundChanged() {
        return changePending || navigator.version() != seenVersion;
    }

    private void review(Walker walker, boolean groundChanged, AvoidedAreas.Change areas) {
        Course course = walker.course();
        if (course == null) {
            return;
        }
        for (Trip trip = walker.newest; trip != null; trip = trip.older) {
            if (trip.course != course) {
                Planning.suspend(trip.course);
            }
            if (groundChanged) {
                Planning.groundChanged(trip.course, navigator);
            }
            if (areas != AvoidedAreas.Change.NONE) {
                Planning.areasChanged(
                        trip.course, system.areas, areas, walker.agent.actor().position(here));
            }
        }
        if (course.isLive() && isAwake(walker)) {
            course.review(walker.agent.actor().position(here));
            if (course.need != Course.Need.NOTHING) {
                enqueue(walker);
            }
        }
    }

    private static boolean isAwake(Walker walker) {
        return !walker.isHeld() && walker.isPresent();
    }

    private int serve(Walker walker) {
        Course course = walker.course();
        if (course == null || course.need == Course.Need.NOTHING || !isAwake(walker)) {
            return 0;
        }
        return Math.max(
                1,
                Planning.plan(course, navigator, request, walker.agent.actor().position(here)));
    }

    /** The agents that wait, first to last, in a new list. */
    List<Walker> inOrder() {
        List<Walker> live = new ArrayList<>(waiting);
        live.removeIf(walker -> !walker.agent.isActive());
        return live;
    }

    void clear() {
        waiting.clear();
        lastWork = 0;
    }

    void save(SnapshotWriter out) {
        out.writeBoolean(hasGroundChanged());
        List<Walker> live = inOrder();
        out.writeInt(live.size());
        live.forEach(walker -> out.writeAgent(walker.agent));
    }

    /** What it returns must run after the navigator has been restored. */
    Runnable load(SnapshotReader in, Map<Agent<?>, Walker> walkers) {
        boolean changed = in.readBoolean();
        List<Walker> saved = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            Walker walker = walkers.get(in.readAgent());
            in.require(walker != null && !walker.queued, "place in the queue for paths");
            Objects.requireNonNull(walker).queued = true;
            saved.add(walker);
        }
        return () -> {
            waiting.addAll(saved);
            changePending = changed || navigator.wasRestoredOntoOtherGround();
            seenVersion = navigator.version();
        };
    }
}
