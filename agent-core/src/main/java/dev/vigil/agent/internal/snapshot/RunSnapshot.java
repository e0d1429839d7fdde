package dev.vigil.agent.internal.snapshot;

import dev.vigil.agent.Child;
import dev.vigil.agent.Slot;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.Leases;
import dev.vigil.agent.internal.run.MemoryLayout;
import dev.vigil.agent.internal.run.Node;
import dev.vigil.agent.internal.run.PerAgentTask;
import dev.vigil.agent.internal.run.Program;
import dev.vigil.agent.internal.run.SlotLayout;
import dev.vigil.agent.internal.run.ThinkState;
import dev.vigil.agent.internal.spi.SavedSlots;
import dev.vigil.agent.internal.stream.RestoreNotes;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import dev.vigil.agent.internal.util.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of an agent's behavior as a snapshot holds it. It is written node by node, so that it does not depend on the
 * {@link MemoryLayout}.
 */
final class RunSnapshot {

    private final Program program;
    private final long[] words;
    private final @Nullable Object[] references;

    private final List<Node> unsaved = new ArrayList<>();
    private final int[] leases;
    private final LinksSnapshot links;

    static void save(AgentState<?> agent, Program program, SnapshotOutput out) {
        Node hot = agent.services.schedule().hot.leaf(agent.position);
        if (hot != null) {
            agent.words[hot.header + Node.LAST_TICK] = agent.services.clock().now;
        }
        saveWords(agent.words, 0, program.layout.runningWords, out);
        for (int word = 0; word < program.layout.runningWords; word++) {
            for (long bits = agent.words[word] | program.layout.lasting[word]; bits != 0; bits &= bits - 1) {
                saveNode(agent, program.nodes[word * Long.SIZE + Long.numberOfTrailingZeros(bits)], out);
            }
        }
        saveWords(agent.words, program.layout.checksEnd, program.layout.samplesEnd, out);
        LinksSnapshot.save(agent, out);
    }

    private static void saveNode(AgentState<?> agent, Node node, SnapshotOutput out) {
        saveWords(agent.words, node.agentBase, node.agentBase + node.agentSlots.words, out);
        if (node.task instanceof PerAgentTask<?> own) {
            own.save(agent.references[node.agentReferenceBase], out);
        } else {
            saveReferences(agent, node, node.agentReferenceBase, node.agentSlots.references, out);
        }
        if (node.runsIn(agent.words)) {
            saveWords(agent.words, node.header, node.runEnd, out);
            saveReferences(agent, node, node.runReferenceBase, node.runSlots.references, out);
            out.writeInt(leasesOf(agent, node));
        }
    }

    private static void saveWords(long[] words, int start, int end, SnapshotOutput out) {
        for (int i = start; i < end; i++) {
            out.writeLong(words[i]);
        }
    }

    private static void saveReferences(AgentState<?> agent, Node node, int start, int count, SnapshotOutput out) {
        for (int i = start; i < start + count; i++) {
            if (!out.tryWriteObject(agent.references[i])) {
                throw SnapshotOutput.noCodec(agent.references[i], "a slot of '" + node.path() + "' in " + agent);
            }
        }
    }

    private static int leasesOf(AgentState<?> agent, Node node) {
        int count = 0;
        for (Leases.Hold hold = agent.holds; hold != null; hold = hold.next) {
            count += hold.node() == node && hold.isLease() ? 1 : 0;
        }
        return count;
    }

    RunSnapshot(Program program, SnapshotInput in) {
        this.program = program;
        words = new long[program.layout.words];
        references = new Object[program.layout.references];
        leases = new int[program.nodes.length];
        // Format 1 says before each node whether it runs.
        long[] running = new long[in.version() == 1 ? 0 : program.layout.runningWords];
        Arrays.setAll(running, unused -> in.readLong());
        for (Node node : program.nodes) {
            readNode(node, in.version() == 1 ? in.readBoolean() : node.runsIn(running), in);
        }
        for (Node node : program.nodes) {
            if (node.task instanceof SavedSlots.Checker checker && !checker.accepts(new SlotsOf(node))) {
                throw in.damaged("state of '" + node.path() + "'");
            }
        }
        readWords(program.layout.checksEnd, program.layout.samplesEnd, in);
        links = new LinksSnapshot(program, words, in);
    }

    private void readNode(Node node, boolean running, SnapshotInput in) {
        readWords(node.agentBase, node.agentBase + node.agentSlots.words, in);
        if (node.task instanceof PerAgentTask<?> runner) {
            references[node.agentReferenceBase] = runner.load(in, () -> unsaved.add(node));
            in.require(!running || references[node.agentReferenceBase] != null || unsaved.contains(node), "task");
        } else {
            readReferences(node.agentReferenceBase, node.agentSlots, in);
        }
        if (running) {
            boolean parentRuns = node.parent == null || node.parent.runsIn(words);
            in.require(parentRuns && Node.lastRunning(words, node.rivalsStart, node.rivalsEnd) < 0, "running node");
            words[node.bitWord] |= node.bit;
            readWords(node.header, node.runEnd, in);
            long enteredAt = words[node.header + Node.ENTERED_AT];
            in.require(enteredAt >= 0 && enteredAt <= in.now, "time of entry");
            if (node.leaf) {
                long lastTick = words[node.header + Node.LAST_TICK];
                in.require(lastTick >= -Clock.END && lastTick <= in.now, "time of a tick");
            }
            readReferences(node.runReferenceBase, node.runSlots, in);
            leases[node.index] = in.readInt();
        }
    }

    private void readWords(int start, int end, SnapshotInput in) {
        for (int i = start; i < end; i++) {
            words[i] = in.readLong();
        }
    }

    private void readReferences(int start, SlotLayout slots, SnapshotInput in) {
        for (int i = 0; i < slots.references; i++) {
            references[start + i] = in.readObject(slots.types.get(i));
        }
    }

    /** Fills the memory of an agent that has just had the program installed. */
    void apply(AgentState<?> agent, RestoreNotes report) {
        for (Node node : unsaved) {
            report.note(agent.toString(), "'" + node.path() + "' is not Saveable, so it starts afresh");
            if (node.runsIn(words)) {
                words[node.bitWord] &= ~node.bit;
                Arrays.fill(words, node.header, node.runEnd, 0);
            }
        }
        agent.words = words;
        agent.services.schedule().mirror(agent);
        System.arraycopy(references, 0, agent.references, 0, references.length);
        links.apply(agent);
    }

    /** Calls each running task's {@code restored}, from the root down. */
    void resumeTasks(AgentState<?> agent, RestoreNotes report) {
        ThinkState think = agent.services.think();
        think.focus(agent);
        for (Node node : program.nodes) {
            if (!node.runsIn(words) || agent.halted) {
                continue;
            }
            try {
                node.task.restored(node.context);
            } catch (Throwable thrown) {
                agent.services.crashes().report(agent.actor, agent, node.path(), "restored", thrown);
            }
            if (leasesOf(agent, node) < leases[node.index]) {
                report.note(
                        agent.toString(),
                        "'" + node.path() + "' held a lease, and did not hold it again in restored()");
            }
        }
        think.focus(null);
    }

    private final class SlotsOf implements SavedSlots {
        private final Node node;

        SlotsOf(Node node) {
            this.node = node;
        }

        @Override
        public int get(Slot.OfInt slot) {
            return (int) node.services.access().read(slot, node, words);
        }

        @Override
        public long get(Slot.OfLong slot) {
            return node.services.access().read(slot, node, words);
        }

        @Override
        public boolean isRunning(Child child) {
            return ((Node) child).runsIn(words);
        }
    }
}
