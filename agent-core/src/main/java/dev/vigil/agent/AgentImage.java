package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/** An agent as a snapshot holds it. */
final class AgentImage {
    private final Agent<?> agent;
    private final long randomState;
    private final long thinkInterval;
    private final long pausedAt;
    private final boolean overflowed;
    private final BoardImage board;
    private final EventQueueImage events;
    private final @Nullable Program program;
    /** Null if there is no behavior, or it has changed. */
    private @Nullable RunImage run;

    private boolean tookTwin;

    static void save(Agent<?> agent, SnapshotWriter out) {
        out.writeLong(agent.random == null ? agent.firstRandomState(agent.world.seed) : agent.random.state());
        out.writeLong(agent.thinkInterval);
        out.writeLong(agent.pausedAt);
        out.writeBoolean(agent.overflowed);
        BoardImage.save(agent.board, out);
        EventQueueImage.save(agent, out);
        Program program = agent.program;
        out.writeBoolean(program != null);
        if (program != null) {
            out.writeString(program.behavior.name());
            out.writeLong(program.fingerprint);
            int section = out.beginSection();
            RunImage.save(agent, program, out);
            out.endSection(section);
        }
    }

    AgentImage(Agent<?> agent, int index, SnapshotReader in, BehaviorMatcher behaviors) {
        this.agent = agent;
        randomState = in.readLong();
        thinkInterval = in.readLong();
        pausedAt = in.readLong();
        overflowed = in.readBoolean();
        in.require(
                thinkInterval >= 0 && thinkInterval <= Clock.END && pausedAt >= -1 && pausedAt <= in.now, "think rate");
        board = new BoardImage(in);
        events = new EventQueueImage(in);
        if (!in.readBoolean()) {
            program = null;
            return;
        }
        String name = in.readString();
        long fingerprint = in.readLong();
        BehaviorsImage.Entry saved = behaviors.entry(index, name, fingerprint);
        program = behaviors.find(agent, index, saved);
        tookTwin = saved.tookTwin();
        int outer = in.beginSection();
        if (program.fingerprint == fingerprint) {
            run = new RunImage(program, in);
        } else {
            in.skipRest();
        }
        in.endSection(outer, () -> "the state of '" + name + "'");
    }

    void apply(KeyMigration keys, RestoreReport report) {
        AiWorld world = agent.world;
        agent.ended = false;
        agent.overflowed = overflowed;
        agent.pawn = agent.actor.pawn;
        agent.actor.agent = agent;
        agent.actor.wasPossessed = true;
        world.schedule.add(agent);
        if (agent.random != null || randomState != agent.firstRandomState(world.seed)) {
            agent.random().setState(randomState);
        }
        agent.setRhythm(thinkInterval, pausedAt);

        board.apply(agent.board, keys);
        agent.traced = world.tracer.hears(agent);

        agent.swapped |= agent.program != null && agent.program != program;
        agent.tookTwin = tookTwin;
        agent.install(program);
        events.apply(agent, run == null);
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
    void noteUnmetNeeds(RestoreReport report) {
        for (int i = 0; program != null && !agent.ended && i < program.needs.size(); i++) {
            Program.Need need = program.needs.get(i);
            if (!need.test().test(agent)) {
                report.note(agent.toString(), "'" + need.node().path() + "' cannot run until it has " + need.text());
                return;
            }
        }
    }

    void resumeTasks(RestoreReport report) {
        if (run != null) {
            run.resumeTasks(agent, report);
        }
    }
}
