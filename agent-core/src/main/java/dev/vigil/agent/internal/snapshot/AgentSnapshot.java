package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.internal.board.BoardSnapshot;
import dev.vigil.agent.internal.board.KeyMigration;
import dev.vigil.agent.internal.event.EventQueueSnapshot;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.run.RunServices;
import dev.vigil.agent.internal.stream.RestoreNotes;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import dev.vigil.agent.internal.util.Clock;
import org.jspecify.annotations.Nullable;

/** An agent as a snapshot holds it. */
public final class AgentSnapshot {
    private final AgentState<?> agent;
    private final long randomState;
    private final long thinkInterval;
    private final long pausedAt;
    private final boolean overflowed;
    private final BoardSnapshot board;
    private final EventQueueSnapshot events;
    private final @Nullable Program program;
    /** Null if there is no behavior, or it has changed. */
    private @Nullable RunSnapshot run;

    private boolean tookTwin;

    public static void save(AgentState<?> agent, SnapshotOutput out) {
        out.writeLong(
                agent.random == null ? agent.firstRandomState(agent.services.clock().seed) : agent.random.state());
        out.writeLong(agent.thinkInterval);
        out.writeLong(agent.pausedAt);
        out.writeBoolean(agent.overflowed);
        BoardSnapshot.save(agent.board, out);
        EventQueueSnapshot.save(agent.queue, out);
        Program program = agent.program;
        out.writeBoolean(program != null);
        if (program != null) {
            out.writeString(program.behavior.name());
            out.writeLong(program.fingerprint);
            int section = out.beginSection();
            RunSnapshot.save(agent, program, out);
            out.endSection(section);
        }
    }

    public AgentSnapshot(AgentState<?> agent, int index, SnapshotInput in, BehaviorMatcher behaviors) {
        this.agent = agent;
        randomState = in.readLong();
        thinkInterval = in.readLong();
        pausedAt = in.readLong();
        overflowed = in.readBoolean();
        in.require(
                thinkInterval >= 0 && thinkInterval <= Clock.END && pausedAt >= -1 && pausedAt <= in.now, "think rate");
        board = new BoardSnapshot(in);
        events = new EventQueueSnapshot(in);
        if (!in.readBoolean()) {
            program = null;
            return;
        }
        String name = in.readString();
        long fingerprint = in.readLong();
        BehaviorsSnapshot.Entry saved = behaviors.entry(index, name, fingerprint);
        program = behaviors.find(agent, index, saved);
        tookTwin = saved.tookTwin();
        int outer = in.beginSection();
        if (program.fingerprint == fingerprint) {
            run = new RunSnapshot(program, in);
        } else {
            in.skipRest();
        }
        in.endSection(outer, () -> "the state of '" + name + "'");
    }

    public void apply(KeyMigration keys, RestoreNotes report) {
        RunServices services = agent.services;
        agent.ended = false;
        agent.overflowed = overflowed;

        services.schedule().add(agent);
        if (agent.random != null || randomState != agent.firstRandomState(services.clock().seed)) {
            services.access().setState(agent.random(), randomState);
        }
        agent.setRhythm(thinkInterval, pausedAt);

        board.apply(agent.board, keys);
        agent.traced = services.tracer().hears(agent);

        agent.swapped |= agent.program != null && agent.program != program;
        agent.tookTwin = tookTwin;
        agent.install(program);
        events.apply(agent.queue);
        if (run == null) {
            services.dispatcher().withdrawAll(agent);
        }
        if (run != null) {
            run.apply(agent, report);
        } else if (program != null) {
            report.restarted.add(agent);
            report.note(
                    agent.toString(),
                    "'" + program.behavior.name() + "' has changed since the save, so it restarts from its root");
        }
    }

    /** Traits come from the snapshot, so they can fall short of a behavior that has been patched. */
    public void noteUnmetNeeds(RestoreNotes report) {
        for (int i = 0; program != null && !agent.ended && i < program.needs.size(); i++) {
            Program.Need need = program.needs.get(i);
            if (!need.test().test(agent)) {
                report.note(agent.toString(), "'" + need.node().path() + "' cannot run until it has " + need.text());
                return;
            }
        }
    }

    public void resumeTasks(RestoreNotes report) {
        if (run != null) {
            run.resumeTasks(agent, report);
        }
    }
}
