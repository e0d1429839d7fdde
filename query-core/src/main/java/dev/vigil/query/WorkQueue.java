package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Shares the budget. A few agents at a time take turns, so that a long query does not hold up short ones, and the rest
 * wait in order of arrival, so that few buffers are in use and no answer is long in the making.
 */
final class WorkQueue {
    private static final int SEATS = 4;

    private final ArrayDeque<Desk> seated = new ArrayDeque<>();
    private final ArrayDeque<Desk> waiting = new ArrayDeque<>();
    private final Queries system;

    WorkQueue(Queries system) {
        this.system = system;
    }

    void add(Job job) {
        job.desk().asking.add(job);
        join(job.desk());
    }

    private void join(Desk desk) {
        if (!desk.queued) {
            desk.queued = true;
            waiting.addLast(desk);
        }
    }

    /** Returns the work done. */
    long run(int budget) {
        for (int left = seated.size(); left > 0; left--) {
            seat(seated.removeFirst());
        }
        long done = 0;
        while (done < budget) {
            while (seated.size() < SEATS && !waiting.isEmpty()) {
                seat(waiting.removeFirst());
            }
            if (seated.isEmpty()) {
                break;
            }
            done += serve(seated.removeFirst(), Math.min(budget - done, Math.max(1, budget / SEATS)));
        }
        return done;
    }

    private void seat(Desk desk) {
        desk.queued = desk.needsWork();
        if (desk.queued) {
            seated.addLast(desk);
        }
    }

    private long serve(Desk desk, long turn) {
        Job job = desk.asking.get(0);
        long done = 1;
        try {
            done = job.work().survey().advance(turn);
            if (job.needsWork()) {
                seated.addLast(desk);
                return done;
            }
            desk.asking.remove(job);
            desk.agent.wake(job);
        } catch (Throwable thrown) {
            job.endQuestion();
            system.crash(desk.agent, "running query '" + job.question.query() + "'", thrown);
        }
        desk.queued = false;
        if (desk.needsWork()) {
            join(desk);
        }
        return done;
    }

    void clear() {
        seated.clear();
        waiting.clear();
    }

    void save(SnapshotWriter out) {
        for (ArrayDeque<Desk> line : Arrays.asList(seated, waiting)) {
            List<Desk> live = new ArrayList<>(line);
            live.removeIf(desk -> !desk.agent.isActive());
            out.writeInt(live.size());
            live.forEach(desk -> out.writeAgent(desk.agent));
        }
    }

    Runnable load(SnapshotReader in, Map<Agent<?>, Desk> desks) {
        List<Desk> first = loadLine(in, desks);
        List<Desk> second = loadLine(in, desks);
        in.require(
                first.size() <= SEATS && desks.values().stream().allMatch(desk -> desk.queued || desk.asking.isEmpty()),
                "queue of queries");
        return () -> {
            seated.addAll(first);
            waiting.addAll(second);
        };
    }

    private static List<Desk> loadLine(SnapshotReader in, Map<Agent<?>, Desk> desks) {
        List<Desk> line = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            Desk desk = desks.get(in.readAgent());
            in.require(desk != null && !desk.queued, "place in the queue of queries");
            Objects.requireNonNull(desk).queued = true;
            line.add(desk);
        }
        return line;
    }
}
