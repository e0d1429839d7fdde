package dev.vigil.agent.internal.run;

import dev.vigil.agent.Check;
import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.board.Column;
import dev.vigil.agent.internal.spi.Vitals;
import org.jspecify.annotations.Nullable;

/** A condition bound to a node, with its last answer kept in each agent's memory. */
public final class NodeCheck implements Check, Vitals.Premises {
    static final int PER_WORD = 16;

    private static final int ANSWER = PER_WORD;
    private static final int WATCHED = 2 * PER_WORD;
    private static final int DOUBTED = 3 * PER_WORD;
    private static final long QUARTER = (1L << PER_WORD) - 1;

    private final Node node;
    private final Condition<Object> condition;
    private final ConditionSpec.@Nullable Range comparison;
    private final long interval;
    private final int lane;

    // A pure condition has four bits of a word, one in each quarter: its answer is known; the answer; it has been asked
    // since the last full think began; the answer was known until a key changed. They are a cache, and are not saved.
    // A timed one has a whole word: the time of the next sample, shifted left, and the answer in the lowest bit.
    public int word;
    private long known;

    /** Where the key of a comparison is kept. */
    @Nullable
    Column column;

    @SuppressWarnings("unchecked") // Possession checks that the behavior fits the pawn.
    NodeCheck(Node node, Condition<?> condition, ConditionSpec spec) {
        this.node = node;
        this.condition = (Condition<Object>) condition;
        this.comparison = spec.range();
        this.interval = spec.pollInterval();
        this.lane = node.context.addLane();
    }

    void place(int word, long known) {
        this.word = word;
        this.known = known;
    }

    @Override
    public boolean isPure() {
        return interval == Ticks.NEVER;
    }

    @Override
    public boolean needsTag(GameTag tag) {
        return node.services.access().needsTag(condition, tag);
    }

    public boolean isTimed() {
        return interval != 0 && !isPure();
    }

    /** One of the condition's keys has changed, to {@code number} unless that is NaN. */
    void invalidate(AgentState<?> agent, double number) {
        long[] words = agent.words;
        long bits = words[word];
        if (comparison != null && !Double.isNaN(number)) {
            long changed = bits & known & ((bits >>> ANSWER) ^ (comparison.admits(number) ? known : 0));
            boolean news = (changed & (bits >>> WATCHED)) != 0;
            // In its own think the old answer must stay readable, in case that think is resumed.
            words[word] = bits ^ (node.think.isFocusedOn(agent) ? changed : changed << ANSWER);
            if (news) {
                agent.stir();
            }
        } else if ((bits & known) != 0) {
            words[word] = bits & ~known;
            if ((bits & (known << WATCHED)) != 0) {
                words[word] |= known << DOUBTED;
                node.think.doubt(agent);
            }
        } else if (isTimed() && words[word] >>> 1 != 0) {
            words[word] &= 1;
            agent.stir();
        }
    }

    /** A condition that a full think does not ask is not watched any more, and should wake nobody. */
    static void unwatchAll(MemoryLayout layout, long[] words) {
        for (int word = layout.runningWords; word < layout.checksEnd; word++) {
            words[word] &= ~(QUARTER << WATCHED);
        }
    }

    /** Evaluates the agent's doubted conditions, and returns whether every answer is still the same. */
    static boolean confirmAll(MemoryLayout layout, long[] words) {
        for (int first = 0; first < layout.pureChecks.length; first += PER_WORD) {
            for (long bits = words[layout.pureChecks[first].word] >>> DOUBTED; bits != 0; bits &= bits - 1) {
                if (!layout.pureChecks[first + Long.numberOfTrailingZeros(bits)].confirm(words)) {
                    return false;
                }
            }
        }
        return true;
    }

    // A changed answer is left unknown, so that a condition that nobody watches any more drops out.
    private boolean confirm(long[] words) {
        words[word] &= ~(known << DOUBTED);
        int outer = node.context.beginLane(lane);
        try {
            boolean same = condition.test(node.context) == cached(words);
            words[word] |= same ? known : 0;
            return same;
        } catch (Throwable outOfTurn) {
            // It may rely on a guard above it. If it is asked in its turn and throws again, that is reported.
            return false;
        } finally {
            node.context.endLane(outer);
        }
    }

    private boolean cached(long[] words) {
        return (words[word] & (known << ANSWER)) != 0;
    }

    @Override
    public boolean test() {
        if (!isPure()) {
            return evaluate();
        }
        long[] words = node.words();
        long bits = words[word];
        words[word] = bits | known << WATCHED;
        return (bits & known) != 0 ? (bits & (known << ANSWER)) != 0 : evaluate();
    }

    private boolean evaluate() {
        if (interval == 0) {
            return peek();
        }
        if (isTimed()) {
            // Whoever watched the old sample in this think has yet to see the new one.
            node.think.thinkAgainAt(0);
            return sample();
        }
        boolean answer = compareOrPeek();
        long[] words = node.words();
        words[word] = (words[word] & ~(known << ANSWER | known << DOUBTED)) | known | (answer ? known << ANSWER : 0);
        return answer;
    }

    @Override
    public boolean watch() {
        ThinkState think = node.think;
        if (isPure()) {
            return think.resuming ? cached(node.words()) : test();
        }
        return poll(think);
    }

    private boolean poll(ThinkState think) {
        if (interval == 0) {
            think.thinkAgainAt(0);
            return peek();
        }
        long[] words = node.words();
        if (!think.resuming && node.clock.now >= words[word] >>> 1) {
            sample();
        }
        think.thinkAgainAt(words[word] >>> 1);
        return (words[word] & 1) != 0;
    }

    private boolean compareOrPeek() {
        if (comparison == null || column == null) {
            return peek();
        }
        Board home = node.context.board().home(column);
        return home.has(column) ? comparison.admits(home.number(column)) : peek();
    }

    private boolean sample() {
        boolean answer = peek();
        node.words()[word] = (Ticks.after(node.clock.now, interval) << 1) | (answer ? 1 : 0);
        return answer;
    }

    @Override
    public boolean peek() {
        int outer = node.context.beginLane(lane);
        try {
            return condition.test(node.context);
        } catch (Throwable thrown) {
            node.think.errorOrigin.note(node, "condition '" + condition + "'", thrown);
            throw thrown;
        } finally {
            node.context.endLane(outer);
        }
    }

    @Override
    public String describe() {
        int outer = node.context.beginLane(lane);
        try {
            return condition.describe(node.context);
        } finally {
            node.context.endLane(outer);
        }
    }

    @Override
    public String describeNeed() {
        int outer = node.context.beginLane(lane);
        try {
            return node.services.access().describeNeed(condition, node.context);
        } finally {
            node.context.endLane(outer);
        }
    }
}
