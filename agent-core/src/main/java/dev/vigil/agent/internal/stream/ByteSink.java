package dev.vigil.agent.internal.stream;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Encodes values as a snapshot holds them. {@link SnapshotInput} decodes them. */
public final class ByteSink extends ValueSink {
    private static final int LONGEST_NUMBER = 10;
    private static final int RECENT_STRINGS = 512;

    public byte[] bytes;
    public int length;

    /** A view of {@link #bytes}, to store several at once. */
    private ByteBuffer view;

    // Names recur for every agent, and copying their bytes is faster than encoding them again.
    private final @Nullable String[] recentStrings = new String[RECENT_STRINGS];
    private final int[] recentStarts = new int[RECENT_STRINGS];
    private final int[] recentSizes = new int[RECENT_STRINGS];

    public ByteSink() {
        this(new byte[256]);
    }

    /** Writes over {@code buffer}, and moves to a larger one if it must. */
    ByteSink(byte[] buffer) {
        bytes = buffer;
        view = ByteBuffer.wrap(buffer);
    }

    @Override
    void putBoolean(boolean value) {
        reserve(1);
        bytes[length++] = (byte) (value ? 1 : 0);
    }

    /** A zigzag varint: seven bits to a byte, the lowest first. */
    @Override
    void putLong(long value) {
        reserve(LONGEST_NUMBER);
        int at = length;
        long rest = value << 1 ^ value >> 63;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[at++] = (byte) (rest | 0x80);
        }
        bytes[at] = (byte) rest;
        length = at + 1;
    }

    /** A count, and that many of its highest bytes: the zeros at the end of a round number cost nothing. */
    @Override
    void putDouble(double value) {
        reserve(LONGEST_NUMBER);
        long bits = Double.doubleToLongBits(value);
        int count = Long.BYTES - (Long.numberOfTrailingZeros(bits) >> 3);
        int at = length;
        bytes[at] = (byte) count;
        view.putLong(at + 1, bits);
        length = at + 1 + count;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // An equal string is merely encoded again.
    void putString(String value) {
        int slot = value.hashCode() & (RECENT_STRINGS - 1);
        if (recentStrings[slot] != value) {
            encode(value, slot);
            return;
        }
        int size = recentSizes[slot];
        reserve(size);
        System.arraycopy(bytes, recentStarts[slot], bytes, length, size);
        length += size;
    }

    private void encode(String value, int slot) {
        int start = length;
        putLong(value.length());
        for (int i = 0; i < value.length(); i++) {
            putLong(value.charAt(i) - SnapshotInput.CHARACTER_BIAS);
        }
        recentStrings[slot] = value;
        recentStarts[slot] = start;
        recentSizes[slot] = length - start;
    }

    @Override
    int position() {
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
