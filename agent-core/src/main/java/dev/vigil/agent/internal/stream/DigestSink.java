package dev.vigil.agent.internal.stream;

import dev.vigil.agent.internal.util.Hashing;
import org.jspecify.annotations.Nullable;

/** Folds values into a digest as they come, without encoding them. */
public final class DigestSink extends ValueSink {
    private static final int RECENT_STRINGS = 512;
    private static final long END_OF_SECTION = Hashing.GOLDEN;

    // Names recur for every agent.
    private final @Nullable String[] recentStrings = new String[RECENT_STRINGS];
    private final long[] recentDigests = new long[RECENT_STRINGS];

    /** Not zero, which zeros would leave as it is. */
    private long state = Hashing.GOLDEN;

    public long digest() {
        return Hashing.mix(state);
    }

    @Override
    void put(long unsigned) {
        state = Hashing.absorb(state, unsigned);
    }

    @Override
    void putSmall(int value) {
        put(value);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // An equal string is merely digested again.
    void putString(String value) {
        int slot = value.hashCode() & (RECENT_STRINGS - 1);
        if (recentStrings[slot] != value) {
            remember(value, slot);
        }
        put(recentDigests[slot]);
    }

    private void remember(String value, int slot) {
        recentStrings[slot] = value;
        recentDigests[slot] = Hashing.fold(0, value);
    }

    /** A digest has no places. */
    @Override
    int position() {
        return 0;
    }

    @Override
    int beginSection() {
        return 0;
    }

    @Override
    void endSection(int start) {
        put(END_OF_SECTION);
    }
}
