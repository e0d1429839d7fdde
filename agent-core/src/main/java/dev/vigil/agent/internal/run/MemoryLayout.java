package dev.vigil.agent.internal.run;

import dev.vigil.agent.internal.spi.Decider;
import java.util.List;

/**
 * Packs an agent's whole run state into one array of words and one of references. Alternatives overlap, so the size
 * follows the depth of a behavior and not its number of nodes.
 *
 * <p>The words hold, in order: a bit for each running node; four bits for each pure condition; what lasts for the agent's
 * life; and what lasts for one run.
 */
public final class MemoryLayout {
    /** The number of words that say which nodes run. */
    public final int runningWords;
    /** A bit for each node that is a leaf, laid out like the running bits. */
    final long[] leaves;

    /** Likewise, a bit for each node that has memory for the agent's life. */
    public final long[] lasting;

    final NodeCheck[] pureChecks;

    /** The word after those of the pure conditions. */
    public final int checksEnd;

    /** The word after those that follow them, one for each timed condition. */
    public final int samplesEnd;

    public int words;
    public int references;
    int deciders;

    MemoryLayout(Node[] nodes, List<NodeCheck> checks) {
        runningWords = (nodes.length + Long.SIZE - 1) / Long.SIZE;
        leaves = new long[runningWords];
        lasting = new long[runningWords];
        pureChecks = checks.stream().filter(NodeCheck::isPure).toArray(NodeCheck[]::new);
        for (int i = 0; i < pureChecks.length; i++) {
            pureChecks[i].place(runningWords + i / NodeCheck.PER_WORD, 1L << (i % NodeCheck.PER_WORD));
        }
        checksEnd = runningWords + (pureChecks.length + NodeCheck.PER_WORD - 1) / NodeCheck.PER_WORD;
        words = checksEnd;
        for (NodeCheck check : checks) {
            if (check.isTimed()) {
                check.place(words++, 0);
            }
        }
        samplesEnd = words;
        for (Node node : nodes) {
            leaves[node.bitWord] |= node.leaf ? node.bit : 0;
            lasting[node.bitWord] |= node.agentSlots.words + node.agentSlots.references > 0 ? node.bit : 0;
            node.agentBase = words;
            node.agentReferenceBase = references;
            words += node.agentSlots.words;
            references += node.agentSlots.references;
        }
        placeRun(nodes[0]);
    }

    private void placeRun(Node node) {
        node.header = words;
        node.runBase = words + node.headerWords();
        node.runReferenceBase = references;
        words = node.runBase + node.runSlots.words;
        node.runEnd = words;
        references += node.runSlots.references;
        node.deciderBit = node.task instanceof Decider ? 1L << deciders++ : 0;
        for (Node[] group : node.groups) {
            placeOverlapping(group);
        }
    }

    private void placeOverlapping(Node[] group) {
        int[] start = {words, references, deciders};
        int[] end = start.clone();
        for (Node child : group) {
            child.rivalsStart = group[0].index;
            child.rivalsEnd = group[group.length - 1].end;
            moveTo(start);
            placeRun(child);
            end = new int[] {Math.max(end[0], words), Math.max(end[1], references), Math.max(end[2], deciders)};
        }
        moveTo(end);
    }

    private void moveTo(int[] marks) {
        words = marks[0];
        references = marks[1];
        deciders = marks[2];
    }
}
