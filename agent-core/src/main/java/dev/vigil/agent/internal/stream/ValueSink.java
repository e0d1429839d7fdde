package dev.vigil.agent.internal.stream;

import dev.vigil.agent.SnapshotWriter;

/** Where the plain values of a {@link SnapshotWriter} go: into bytes for a save, or into a digest for a hash. */
abstract class ValueSink {
    abstract void putBoolean(boolean value);

    abstract void putLong(long value);

    abstract void putDouble(double value);

    abstract void putString(String value);

    /** Where the next value goes. */
    abstract int position();

    /** Returns what to pass to {@link #endSection}. */
    abstract int beginSection();

    abstract void endSection(int start);
}
