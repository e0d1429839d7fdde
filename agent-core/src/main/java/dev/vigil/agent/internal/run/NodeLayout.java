package dev.vigil.agent.internal.run;

import dev.vigil.agent.internal.util.Hashing;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a node lies in its {@link Program}, and where it keeps its part of an agent's memory. */
public abstract class NodeLayout {
    // A node's header, at the start of its run memory. Only a leaf has the last two.
    public static final int ENTERED_AT = 0;

    public static final int LAST_TICK = 1;

    /** 0 while awake. */
    public static final int WAKE_AT = 2;

    /** A time to wake that has always passed. */
    static final long DUE = 1;

    public boolean leaf;

    public int header;

    long deciderBit;

    public final Program program;

    public final @Nullable Node parent;

    public final String name;

    public final boolean unlisted;

    final int depth;

    /** Its place in depth-first order. Its descendants follow it, up to {@link #end}. */
    public final int index;

    public final int bitWord;

    public final long bit;

    /** The children, as groups of alternatives. */
    public final List<Node[]> groups = new ArrayList<>();

    public SlotLayout runSlots = new SlotLayout();

    public SlotLayout agentSlots = new SlotLayout();

    int end;

    // Set by the MemoryLayout.
    int runBase;

    public int runEnd;

    public int agentBase;

    public int runReferenceBase;

    public int agentReferenceBase;

    public int rivalsStart;

    public int rivalsEnd;

    static final SlotLayout NOT_RUNNING = new SlotLayout();

    NodeLayout(Program program, @Nullable Node parent, int index, String name, boolean unlisted) {
        this.program = program;
        this.parent = parent;
        this.name = name;
        this.unlisted = unlisted;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.index = index;
        this.bitWord = index / Long.SIZE;
        this.bit = 1L << index;
    }

    long foldStructure(long hash, boolean withName) {
        long folded = Hashing.fold(Hashing.fold(hash, withName ? name : ""), 2L * (end - index) + (leaf ? 1 : 0));
        folded = Hashing.fold(Hashing.fold(folded, runSlots.words), runSlots.references);
        return Hashing.fold(
                Hashing.fold(folded, agentSlots.words),
                ((long) (runSlots.ints + agentSlots.ints) << 32) + agentSlots.references);
    }

    int headerWords() {
        return leaf ? WAKE_AT + 1 : ENTERED_AT + 1;
    }

    public String path() {
        return parent == null ? name : unlisted ? parent.path() : parent.path() + "/" + name;
    }

    boolean contains(Node other) {
        return other.index >= index && other.index < end;
    }

    /** Whether the two can never run at once. */
    boolean isAlternativeTo(Node other) {
        for (NodeLayout node = this; node != null && !node.contains(other); node = node.parent) {
            if (other.index >= node.rivalsStart && other.index < node.rivalsEnd) {
                return true;
            }
        }
        return false;
    }

    /** Where the words of some slots start. */
    public int wordsOf(SlotLayout owner) {
        return owner == runSlots ? runBase : agentBaseFor(owner, agentBase);
    }

    public int referencesOf(SlotLayout owner) {
        return owner == runSlots ? runReferenceBase : agentBaseFor(owner, agentReferenceBase);
    }

    private int agentBaseFor(SlotLayout owner, int base) {
        if (owner != agentSlots) {
            throw foreignSlot();
        }
        return base;
    }

    private IllegalArgumentException foreignSlot() {
        return new IllegalArgumentException("'" + path()
                + (runSlots == NOT_RUNNING
                        ? "' is not running when exposeGuards asks it, so it can read only its perAgent() slots"
                        : "' used a slot that another behavior declared"));
    }

    public boolean runsIn(long[] words) {
        return (words[bitWord] & bit) != 0;
    }

    boolean hasRunningRival(long[] words) {
        return rivalsEnd <= Long.SIZE
                ? (words[0] & (-1L << rivalsStart) & (-1L >>> -rivalsEnd)) != 0
                : lastRunning(words, rivalsStart, rivalsEnd) >= 0;
    }

    /** The index of the last running node from {@code start} up to {@code end}, or -1. */
    public static int lastRunning(long[] words, int start, int end) {
        if (end <= start) {
            return -1;
        }
        int word = (end - 1) / Long.SIZE;
        long bits = words[word] & -1L >>> -end;
        while (bits == 0 && word > start / Long.SIZE) {
            bits = words[--word];
        }
        int last = word * Long.SIZE + Long.SIZE - 1 - Long.numberOfLeadingZeros(bits);
        return bits != 0 && last >= start ? last : -1;
    }
}
