package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Knowledge;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.space.SlotKnowledge;
import java.util.List;
import java.util.function.IntPredicate;

/** Answers the kernel's questions from memory: by slots for the systems that ask in every update, and by handles. */
public final class MemoryKnowledge implements Knowledge, SlotKnowledge {
    private final MemoryTable memories;
    private final TargetTable targets;
    private final MemoryReader reader;
    private final IntPredicate holdsCopies;

    /** {@code holdsCopies} says whether a row is sure to have no entry that follows the {@link SightingHistory} */
    public MemoryKnowledge(MemoryStore store, MemoryReader reader, IntPredicate holdsCopies) {
        this.holdsCopies = holdsCopies;
        this.reader = reader;
        memories = store.memories;
        targets = store.targets;
    }

    @Override
    public boolean perceives(Agent<?> agent, AiActor other) {
        return reader.isPerceived(memories.rowOf(agent), targets.findPresent(other));
    }

    @Override
    public boolean locate(Agent<?> agent, AiActor other, Vec out) {
        return reader.locate(memories.rowOf(agent), targets.findPresent(other), out);
    }

    @Override
    public void findKnown(Agent<?> agent, List<AiActor> out) {
        reader.find(memories.rowOf(agent), RecallFilter.KNOWN, out);
    }

    @Override
    public int version(int observer, int other) {
        int row = memories.rowAt(observer);
        boolean steady = row != MemoryTable.NONE && holdsCopies.test(row) && targets.findAt(other) != TargetTable.NONE;
        return steady ? memories.knowledgeVersion(row) : UNVERSIONED;
    }

    @Override
    public boolean isSureOf(int observer, int other) {
        return reader.isPerceived(memories.rowAt(observer), targets.findAt(other));
    }

    @Override
    public boolean locate(int observer, int other, Vec out) {
        return reader.locate(memories.rowAt(observer), targets.findAt(other), out);
    }
}
