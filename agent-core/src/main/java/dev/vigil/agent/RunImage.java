package dev.vigil.agent;

import dev.vigil.agent.internal.SavedSlots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The state of an agent's behavior as a snapshot holds it. It is written node by node, so that it does not depend on the
 * {@link MemoryLayout}.
 */
final class RunImage {
    private record TieImage(
            Node node,
            Tie.Kind kind,
            @Nullable Object subject,
            long number,
            long signal,
            boolean armed,
            Status result) {}

    private final Program program;
    private final long[] words;
    private final @Nullable Object[] references;
    /** Newest first. */
    private final List<TieImage> ties = new ArrayList<>();

    private final List<Node> unsaved = new ArrayList<>();
    private final int[] leases;

    static void save(Agent<?> agent, Program program, SnapshotWriter out) {
        Node hot = agent.world.schedule.hot[agent.position];
        if (hot != null) {
            agent.words[hot.header + NodeContext.LAST_TICK] = agent.world.clock.now;
        }
        for (Node node : program.nodes) {
            boolean running = node.runsIn(agent.words);
            out.writeBoolean(running);
            saveWords(agent.words, node.agentBase, node.agentBase + node.agentSlots.words, out);
            if (node.task instanceof PerAgent.Runner<?> runner) {
                runner.save(agent.references[node.agentReferenceBase], out);
            } else {
                saveReferences(agent, node, node.agentReferenceBase, node.agentSlots.references, out);
            }
            if (running) {
                saveWords(agent.words, node.header, node.runEnd, out);
                saveReferences(agent, node, node.runReferenceBase, node.runSlots.references, out);
                out.writeInt(leasesOf(agent, node));
            }
        }
        for (NodeCheck check : program.checks) {
            if (check.isTimed()) {
                out.writeLong(agent.words[check.word]);
            }
        }
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            if (tie.kind != Tie.Kind.LEASE) {
                out.writeBoolean(true);
                saveTie(tie, out);
            }
        }
        out.writeBoolean(false);
    }

    private static void saveWords(long[] words, int start, int end, SnapshotWriter out) {
        for (int i = start; i < end; i++) {
            out.writeLong(words[i]);
        }
    }

    private static void saveReferences(Agent<?> agent, Node node, int start, int count, SnapshotWriter out) {
        for (int i = start; i < start + count; i++) {
            if (!out.tryWriteObject(agent.references[i])) {
                throw SnapshotWriter.noCodec(agent.references[i], "a slot of '" + node.path() + "' in " + agent);
            }
        }
    }

    private static int leasesOf(Agent<?> agent, Node node) {
        int count = 0;
        for (Tie tie = agent.ties; tie != null; tie = tie.next) {
            count += tie.node == node && tie.kind == Tie.Kind.LEASE ? 1 : 0;
        }
        return count;
    }

    private static void saveTie(Tie tie, SnapshotWriter out) {
        out.writeInt(Objects.requireNonNull(tie.node).index);
        out.writeEnum(tie.kind);
        if (tie.subject instanceof Event event) {
            event.saveContent(out);
        } else {
            out.writeObject(tie.subject, "a tie");
        }
        out.writeLong(tie.kind == Tie.Kind.HANDLE ? 0 : tie.number);
        out.writeLong(tie.signal);
        out.writeBoolean(tie.armed);
        out.writeEnum(tie.result);
    }

    RunImage(Program program, SnapshotReader in) {
        this.program = program;
        words = new long[program.layout.words];
        references = new Object[program.layout.references];
        leases = new int[program.nodes.length];
        for (Node node : program.nodes) {
            readNode(node, in);
        }
        for (Node node : program.nodes) {
            if (node.task instanceof SavedSlots.Checker checker && !checker.accepts(new SlotsOf(node))) {
                throw in.damaged("state of '" + node.path() + "'");
            }
        }
        for (NodeCheck check : program.checks) {
            if (check.isTimed()) {
                words[check.word] = in.readLong();
            }
        }
        while (in.readBoolean()) {
            ties.add(readTie(in));
        }
    }

    private void readNode(Node node, SnapshotReader in) {
        boolean running = in.readBoolean();
        readWords(node.agentBase, node.agentBase + node.agentSlots.words, in);
        if (node.task instanceof PerAgent.Runner<?> runner) {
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
            long enteredAt = words[node.header + NodeContext.ENTERED_AT];
            in.require(enteredAt >= 0 && enteredAt <= in.now, "time of entry");
            if (node.leaf) {
                long lastTick = words[node.header + NodeContext.LAST_TICK];
                in.require(lastTick >= -Clock.END && lastTick <= in.now, "time of a tick");
            }
            readReferences(node.runReferenceBase, node.runSlots, in);
            leases[node.index] = in.readInt();
        }
    }

    private void readWords(int start, int end, SnapshotReader in) {
        for (int i = start; i < end; i++) {
            words[i] = in.readLong();
        }
    }

    private void readReferences(int start, Slots slots, SnapshotReader in) {
        for (int i = 0; i < slots.references; i++) {
            references[start + i] = in.readObject(slots.types.get(i));
        }
    }

    private TieImage readTie(SnapshotReader in) {
        int index = in.readInt();
        in.require(index >= 0 && index < program.nodes.length, "node");
        Tie.Kind kind = in.readEnum(Tie.Kind.values());
        in.require(kind == Tie.Kind.BOOKMARK || program.nodes[index].runsIn(words), "node");
        Object subject = kind == Tie.Kind.EVENT ? Event.loadContent(in) : in.readObject(Object.class);
        boolean fits = switch (kind) {
            case TAG, BOOKMARK, GRANT -> subject instanceof GameTag;
            case KEY -> subject instanceof String;
            case HANDLE -> subject == null;
            case EVENT -> true;
            case LEASE -> false;
        };
        in.require(fits, "thing waited for");
        return new TieImage(
                program.nodes[index],
                kind,
                subject,
                in.readLong(),
                in.readLong(),
                in.readBoolean(),
                in.readEnum(Status.values()));
    }

    /** Fills the memory of an agent that has just had the program installed. */
    void apply(Agent<?> agent, RestoreReport report) {
        for (Node node : unsaved) {
            report.note(agent.toString(), "'" + node.path() + "' is not Saveable, so it starts afresh");
            if (node.runsIn(words)) {
                words[node.bitWord] &= ~node.bit;
                Arrays.fill(words, node.header, node.runEnd, 0);
            }
        }
        agent.words = words;
        agent.world.schedule.mirror(agent);
        System.arraycopy(references, 0, agent.references, 0, references.length);
        for (int i = ties.size() - 1; i >= 0; i--) {
            TieImage image = ties.get(i);
            if (image.kind == Tie.Kind.BOOKMARK || image.node.runsIn(words)) {
                Tie tie = agent.world.ties.add(agent, image.node, image.kind, image.subject);
                tie.number = image.kind == Tie.Kind.HANDLE ? tie.number : image.number;
                tie.signal = image.signal;
                tie.armed = image.armed && image.kind != Tie.Kind.BOOKMARK;
                tie.result = image.result;
                if (image.kind == Tie.Kind.GRANT && image.subject instanceof GameTag tag) {
                    agent.actor.putTag(tag);
                }
            }
        }
    }

    /** Calls each running task's {@code restored}, from the root down. */
    void resumeTasks(Agent<?> agent, RestoreReport report) {
        Thinker thinker = agent.world.thinker;
        thinker.focus(agent);
        for (Node node : program.nodes) {
            if (!node.runsIn(words) || agent.halted) {
                continue;
            }
            try {
                node.task.restored(node);
            } catch (Throwable thrown) {
                agent.world.failures.report(agent.actor, agent, node.path(), "restored", thrown);
            }
            if (leasesOf(agent, node) < leases[node.index]) {
                report.note(
                        agent.toString(),
                        "'" + node.path() + "' held a lease, and did not hold it again in restored()");
            }
        }
        thinker.focus(null);
    }

    private final class SlotsOf implements SavedSlots {
        private final Node node;

        SlotsOf(Node node) {
            this.node = node;
        }

        @Override
        public int get(Slot.OfInt slot) {
            return (int) (word(slot) >> slot.shift);
        }

        @Override
        public long get(Slot.OfLong slot) {
            return word(slot);
        }

        // A node that does not run shares its words with an alternative that may.
        private long word(Slot slot) {
            return slot.owner == node.runSlots && !node.runsIn(words) ? 0 : words[node.wordOf(slot)];
        }

        @Override
        public boolean isRunning(Child child) {
            return ((Node) child).runsIn(words);
        }
    }
}
