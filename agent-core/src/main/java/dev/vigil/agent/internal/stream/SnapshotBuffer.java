package dev.vigil.agent.internal.stream;

import java.lang.ref.WeakReference;

/** The bytes that a world's saves are written to. Saves in a row share them, and the collector may take them. */
public final class SnapshotBuffer {
    private static final int LEAST = 1024;

    private WeakReference<byte[]> spare = new WeakReference<>(null);
    private int lastLength;

    public ByteSink open() {
        byte[] bytes = spare.get();
        spare.clear();
        return new ByteSink(bytes != null ? bytes : new byte[LEAST + lastLength + lastLength / 8]);
    }

    /** Its bytes stay good until the next {@link #open}. */
    public void close(ByteSink out) {
        lastLength = out.position();
        spare = new WeakReference<>(out.bytes);
    }
}
