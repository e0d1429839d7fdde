package dev.vigil.agent.internal.stream;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Encodes values as a snapshot holds them. {@link SnapshotInput} decodes them. */
public final class ByteSink extends ValueSink {
    /** A first byte above this is a count. */
    static final int LAST_SMALL = 0xFF - Long.BYTES;

    private static final int LONGEST_NUMBER = 1 + Long.BYTES;
    private static final int RECENT_STRINGS = 512;

    byte[] bytes;
    private int length;

    /** A view of {@link #bytes}, to store several at once. */
    private ByteBuffer view;

    // Names recur for every agent.
    private final @Nullable String[] recentStrings = new String[RECENT_STRINGS];
    private final int[] recentStarts = new int[RECENT_STRINGS];

    public ByteSink() {
        this(new byte[256]);
    }

    /** Writes over {@code buffer}, and moves to a larger one if it must. */
    ByteSink(byte[] buffer) {
        bytes = buffer;
        view = ByteBuffer.wrap(buffer);
    }

    /** A small number is one byte. A larger one is a count, and that many bytes, the lowest first. */
    @Override
    void put(long unsigned) {
        if (Long.compareUnsigned(unsigned, LAST_SMALL) <= 0) {
            putSmall((int) unsigned);
        } else {
            putLarge(unsigned);
        }
    }

    @Override
    void putSmall(int value) {
        reserve(1);
        bytes[length++] = (byte) value;
    }

    private void putLarge(long unsigned) {
        reserve(LONGEST_NUMBER);
        int at = length;
        int size = Long.BYTES - (Long.numberOfLeadingZeros(unsigned) >> 3);
        length = at + 1 + size;
        view.putLong(at + 1, Long.reverseBytes(unsigned));
        bytes[at] = (byte) (LAST_SMALL + size);
    }

    /** A copy of all that has been written. */
    public byte[] toArray() {
        return Arrays.copyOf(bytes, length);
    }

    /** Its length and its characters; or, as a negative number, the place of an earlier copy. */
    @Override
    void putString(String value) {
        int slot = value.hashCode() & (RECENT_STRINGS - 1);
        if (value.isEmpty()) {
            put(0);
        } else if (value.equals(recentStrings[slot])) {
            putSigned(~recentStarts[slot]);
        } else {
            recentStrings[slot] = value;
            recentStarts[slot] = length;
            putSigned(value.length());
            for (int i = 0; i < value.length(); i++) {
                putSigned(value.charAt(i) - SnapshotInput.CHARACTER_BIAS);
            }
        }
    }

    @Override
    public int position() {
        return length;
    }

    @Override
    int beginSection() {
        reserve(Integer.BYTES);
        length += Integer.BYTES;
        return length;
    }

    @Override
    void endSection(int start) {
        view.putInt(start - Integer.BYTES, length - start);
    }

    private void reserve(int count) {
        if (count > bytes.length - length) {
            grow(count);
        }
    }

    private void grow(int count) {
        bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length + count));
        view = ByteBuffer.wrap(bytes);
    }
}
