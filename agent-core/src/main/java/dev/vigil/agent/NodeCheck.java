package dev.vigil.agent;

/** A condition bound to a node, with its last answer kept in each agent's memory. */
final class NodeCheck implements Check {
    private final Node node;
    private final Condition<Object> condition;
    private final long interval;
    private final int lane;

    // A pure condition has two bits of a word: "known", and the answer above it. They are a cache, and are not saved.
    // A timed one has a whole word: the time of the next sample, shifted left, and the answer in the lowest bit.
    int word;
    private long known;

    @SuppressWarnings("unchecked") // Possession checks that the behavior fits the pawn.
    NodeCheck(Node node, Condition<?> condition) {
        this.node = node;
        this.condition = (Condition<Object>) condition;
        this.interval = condition.pollInterval;
        this.lane = node.addLane();
    }

    void place(int word, long known) {
        this.word = word;
        this.known = known;
    }

    boolean isPure() {
        return interval == Ticks.NEVER;
    }

    boolean isTimed() {
        return interval != 0 && !isPure();
    }

    /** One of the condition's keys has changed. */
    void invalidate(Agent<?> agent) {
        long[] words = agent.words;
        long stale = isPure() ? known : isTimed() ? ~1L : 0;
        if ((words[word] & stale) != 0) {
            words[word] &= ~stale;
            agent.stir();
        }
    }

    @Override
    public boolean test() {
        if (interval == 0) {
            return peek();
        }
        if (isTimed()) {
            // Whoever watched the old sample in this think has yet to see the new one.
            node.thinker.thinkAgainAt(0);
            return sample();
        }
        long[] words = node.words();
        if ((words[word] & known) == 0) {
            long answer = peek() ? known << 1 : 0;
            words[word] = (words[word] & ~(known << 1)) | known | answer;
        }
        return (words[word] & known << 1) != 0;
    }

    @Override
    public boolean watch() {
        Thinker thinker = node.thinker;
        if (isPure()) {
            return thinker.resuming ? (node.words()[word] & known << 1) != 0 : test();
        }
        if (interval == 0) {
            thinker.thinkAgainAt(0);
            return peek();
        }
        long[] words = node.words();
        if (!thinker.resuming && node.clock.now >= words[word] >>> 1) {
            sample();
        }
        thinker.thinkAgainAt(words[word] >>> 1);
        return (words[word] & 1) != 0;
    }

    private boolean sample() {
        boolean answer = peek();
        node.words()[word] = (Ticks.after(node.clock.now, interval) << 1) | (answer ? 1 : 0);
        return answer;
    }

    @Override
    public boolean peek() {
        int outer = node.beginLane(lane);
        try {
            return condition.test(node);
        } catch (Throwable thrown) {
            node.thinker.blame(node, "condition '" + condition + "'", thrown);
            throw thrown;
        } finally {
            node.endLane(outer);
        }
    }

    @Override
    public String describe() {
        int outer = node.beginLane(lane);
        try {
            return condition.describe(node);
        } finally {
            node.endLane(outer);
        }
    }
}
