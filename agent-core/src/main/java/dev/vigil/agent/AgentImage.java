package dev.vigil.agent;

import java.util.ArrayList;
import java.util.List;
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
    /** Several behaviors that the world has run fit the snapshot. */
    private boolean guessed;

    static void save(Agent<?> agent, SnapshotWriter out) {
        out.writeLong(agent.random == null ? agent.firstRandomState(agent.world.seed) : agent.random.state());
        out.writeLong(agent.thinkInterval);
        out.writeLong(agent.pausedAt);
        out.writeBoolean(agent.overflowed);
        BoardImage.save(agent.board, agent.toString(), out);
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

    AgentImage(Agent<?> agent, SnapshotReader in, RestoreOptions options) {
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
        program = findProgram(agent, name, fingerprint, options);
        guessed = agent.swapped
                && !options.behaviors.containsKey(name)
                && agent.world.programs.all.stream()
                                .filter(known -> known.fingerprint == fingerprint)
                                .count()
                        > 1;
        int outer = in.beginSection();
        if (program.fingerprint == fingerprint) {
            run = new RunImage(program, in);
        } else {
            in.skipRest();
        }
        in.endSection(outer, "the state of '" + name + "'");
    }

    private static Program findProgram(Agent<?> agent, String name, long fingerprint, RestoreOptions options) {
        Behavior<?> supplied = options.behaviors.get(name);
        if (supplied != null) {
            return agent.world.programs.of(supplied);
        }
        Program present = agent.program != null && agent.program.behavior.name().equals(name) ? agent.program : null;
        if (present != null && present.fingerprint == fingerprint) {
            return present;
        }
        List<Program> named = new ArrayList<>(agent.world.programs.all);
        named.removeIf(known -> !known.behavior.name().equals(name));
        if (named.size() > 1 || present != null) {
            named.removeIf(known -> known.fingerprint != fingerprint);
        }
        if (named.size() == 1 || present != null) {
            return present != null && named.size() != 1 ? present : named.get(0);
        }
        throw new SnapshotException(
                "the world has no single behavior named '" + name + "': supply it with RestoreOptions.behaviors");
    }

    void apply(KeyMigration keys, RestoreReport report) {
        AiWorld world = agent.world;
        agent.ended = false;
        agent.overflowed = overflowed;
        agent.pawn = agent.actor.pawn;
        agent.actor.agent = agent;
        world.schedule.add(agent);
        if (agent.random != null || randomState != agent.firstRandomState(world.seed)) {
            agent.random().setState(randomState);
        }
        agent.setRhythm(thinkInterval, pausedAt);

        board.apply(agent.board, keys);
        agent.traced = world.tracer.hears(agent);

        agent.install(program);
        events.apply(agent, run == null);
        if (guessed && program != null) {
            report.note(
                    agent.toString(),
                    "several behaviors are named '" + program.behavior.name()
                            + "', and it kept its present one: give each its own name with Behaviors.named");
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
