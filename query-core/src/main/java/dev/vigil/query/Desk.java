package dev.vigil.query;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One agent's {@link Job}s. It is desks that queue for the budget, so an agent gains nothing by asking more. */
final class Desk {
    final Agent<?> agent;
    final List<Job> jobs = new ArrayList<>(2);
    /** The jobs that need work, in the order in which they asked. */
    final List<Job> asking = new ArrayList<>(2);

    boolean queued;

    Desk(Agent<?> agent) {
        this.agent = agent;
    }

    @Nullable
    Job find(int number) {
        for (int i = 0; i < jobs.size(); i++) {
            if (jobs.get(i).number == number) {
                return jobs.get(i);
            }
        }
        return null;
    }

    int freeNumber() {
        int number = 1;
        while (find(number) != null) {
            number++;
        }
        return number;
    }

    boolean needsWork() {
        return !asking.isEmpty() && agent.isActive();
    }

    void save(SnapshotWriter out) {
        out.writeAgent(agent);
        out.writeInt(jobs.size());
        for (Job job : jobs) {
            out.writeInt(job.number);
            job.save(out);
        }
        asking.forEach(job -> out.writeInt(job.number));
    }

    static Desk load(Queries system, SnapshotReader in) {
        Desk desk = new Desk(in.readAgent());
        int asking = 0;
        for (int count = in.readCount(); count > 0; count--) {
            int number = in.readInt();
            in.require(number > 0 && desk.find(number) == null, "number of a query");
            Job job = new Job(system);
            job.open(desk, number);
            job.load(in);
            asking += job.needsWork() ? 1 : 0;
        }
        for (; asking > 0; asking--) {
            Job job = desk.find(in.readInt());
            in.require(job != null && job.needsWork() && !desk.asking.contains(job), "order of queries");
            desk.asking.add(Objects.requireNonNull(job));
        }
        return desk;
    }
}
