package dev.vigil.agent.internal.run;

import java.util.ArrayList;
import java.util.List;

/** How much memory a node's slots take, for one run or for the agent's life. */
public final class SlotLayout {
    public int words;
    public int references;
    int ints;

    /** Set once a behavior has been laid out with these. Volatile, since worlds on other threads may share it. */
    volatile boolean sealed;

    /** What each reference may be. */
    public final List<Class<?>> types = new ArrayList<>(0);

    private int halfEmptyWord = -1;

    /** Returns the place of the first. */
    public int addWords(int count) {
        if (sealed) {
            throw new IllegalStateException("declare slots before the behavior is used, in field initializers");
        }
        words += count;
        return words - count;
    }

    /** Two ints share a word. Returns the place in half words. */
    public int addInt() {
        boolean shares = halfEmptyWord >= 0;
        int fresh = addWords(shares ? 0 : 1);
        int half = shares ? 2 * halfEmptyWord + 1 : 2 * fresh;
        halfEmptyWord = shares ? -1 : fresh;
        ints++;
        return half;
    }

    public int addReference(Class<?> type) {
        addWords(0);
        types.add(type);
        return references++;
    }
}
