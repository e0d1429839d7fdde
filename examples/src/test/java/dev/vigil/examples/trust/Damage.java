package dev.vigil.examples.trust;

import dev.vigil.agent.AiWorld;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.internal.util.Checksum;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Makes damaged copies of a snapshot, and mends their lengths and checksum so that the damage gets to the loaders. */
final class Damage {
    private static final int HEADER = 12;
    private static final int LENGTH_AT = 8;

    private static final long[] WHOLE_NUMBERS = {
        -1,
        0,
        1,
        2,
        7,
        64,
        100_000,
        1L << 32,
        1L << 45,
        -1L << 45,
        Integer.MAX_VALUE,
        Integer.MIN_VALUE,
        Long.MAX_VALUE,
        Long.MAX_VALUE - 1,
        Long.MIN_VALUE
    };
    private static final double[] FRACTIONS = {
        -1,
        0.5,
        1e-9,
        1e6,
        -1e9,
        1e18,
        1e200,
        Double.MIN_VALUE,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY
    };

    private final byte[] good;
    private final int end;
    /** Where each part that states its own length does so. */
    private final List<Integer> lengths = new ArrayList<>();

    /** The world is asked where the snapshot's parts lie, and is left in the snapshot's state. */
    Damage(AiWorld world, byte[] good) {
        this.good = good;
        end = good.length - Long.BYTES;
        for (int at = HEADER; at < end - Integer.BYTES; at++) {
            if (statesALength(world, at)) {
                lengths.add(at);
            }
        }
        world.restore(good);
    }

    /** A part that claims one byte too many is refused at its true end. */
    private boolean statesALength(AiWorld world, int at) {
        int length = ByteBuffer.wrap(good).getInt(at);
        if (length <= 0 || length > end - at - Integer.BYTES || good[at - 1] == 0) {
            return false;
        }
        byte[] probe = Arrays.copyOf(good, end + 1);
        ByteBuffer.wrap(probe).putInt(at, length + 1);
        try {
            world.restore(seal(probe));
            throw new AssertionError("a snapshot with a byte too many was accepted");
        } catch (SnapshotException refusal) {
            return refusal.getMessage().endsWith("as it was written, before byte " + endOfPart(at));
        }
    }

    private int endOfPart(int lengthAt) {
        return lengthAt + Integer.BYTES + ByteBuffer.wrap(good).getInt(lengthAt);
    }

    int contentLength() {
        return end - HEADER;
    }

    /** Keeps so many bytes of the content. */
    byte[] cut(int length) {
        return seal(Arrays.copyOf(good, HEADER + length));
    }

    /** Changes a bit, a byte, a stretch or, most often, one whole number. */
    byte[] corrupt(Random random) {
        int start = pickNumber(random);
        int stop = endOfNumber(start);
        int at = start + random.nextInt(stop - start);
        int other = pickNumber(random);
        return switch (random.nextInt(9)) {
            case 0 -> replace(at, at + 1, (byte) (good[at] ^ 1 << random.nextInt(Byte.SIZE)));
            case 1 -> replace(at, at + 1, (byte) random.nextInt(256));
            case 2 -> replace(at, Math.min(end, at + random.nextInt(24)));
            case 3 -> replace(start, stop, Arrays.copyOfRange(good, other, endOfNumber(other)));
            case 4 -> replace(start, start + 1, (byte) (good[start] + (random.nextBoolean() ? 2 : -2)));
            case 5, 6 -> replace(start, stop, encode(WHOLE_NUMBERS[random.nextInt(WHOLE_NUMBERS.length)]));
            default -> replace(start, stop, encode(FRACTIONS[random.nextInt(FRACTIONS.length)]));
        };
    }

    /** Half of a snapshot is names, where damage is nearly always refused, so it seldom picks a letter. */
    private int pickNumber(Random random) {
        while (true) {
            int at = HEADER + random.nextInt(contentLength());
            boolean inName = isLetter(at) && (isLetter(at - 1) || isLetter(at + 1));
            if ((at == HEADER || good[at - 1] >= 0) && (!inName || random.nextInt(16) == 0)) {
                return at;
            }
        }
    }

    private boolean isLetter(int at) {
        return good[at] > 2 && good[at] % 2 == 0 && Character.isLetter('@' + good[at] / 2);
    }

    // Every byte of a number but the last has its top bit set.
    private int endOfNumber(int at) {
        return at < end - 1 && good[at] < 0 ? endOfNumber(at + 1) : at + 1;
    }

    private static byte[] encode(double value) {
        return encode(Long.reverse(Double.doubleToLongBits(value)));
    }

    private static byte[] encode(long value) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        long rest = value << 1 ^ value >> 63;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            out.write((int) rest | 0x80);
        }
        out.write((int) rest);
        return out.toByteArray();
    }

    private byte[] replace(int start, int stop, byte... with) {
        int growth = with.length - (stop - start);
        ByteBuffer bytes = ByteBuffer.allocate(end + growth);
        bytes.put(good, 0, start).put(with).put(good, stop, end - stop);
        for (int at : lengths) {
            if (at + Integer.BYTES <= start && stop <= endOfPart(at)) {
                bytes.putInt(at, bytes.getInt(at) + growth);
            }
        }
        return seal(bytes.array());
    }

    private static byte[] seal(byte[] headerAndContent) {
        int length = headerAndContent.length;
        ByteBuffer sealed = ByteBuffer.allocate(length + Long.BYTES).put(headerAndContent);
        sealed.putInt(LENGTH_AT, length - HEADER);
        return sealed.putLong(Checksum.of(sealed.array(), length)).array();
    }
}
