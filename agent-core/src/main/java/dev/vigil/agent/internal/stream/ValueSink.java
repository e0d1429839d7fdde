package dev.vigil.agent.internal.stream;

/**
 * Where the plain values of a {@link SnapshotOutput} go: into bytes for a save, or into a digest for a hash. Each is one
 * unsigned number.
 */
public abstract class ValueSink {

    ValueSink() {}

    abstract void put(long unsigned);

    /** As {@link #put}, for 0 to 127, in few enough instructions to be inlined everywhere. */
    abstract void putSmall(int value);

    /** Zigzagged, so that a small number of either sign stays small. */
    final void putSigned(long value) {
        long zigzag = value << 1 ^ value >> 63;
        if (zigzag >>> 7 == 0) {
            putSmall((int) zigzag);
        } else {
            put(zigzag);
        }
    }

    abstract void putString(String value);

    /** Where the next value goes. */
    abstract int position();

    /** Returns what to pass to {@link #endSection}. */
    abstract int beginSection();

    abstract void endSection(int start);
}
