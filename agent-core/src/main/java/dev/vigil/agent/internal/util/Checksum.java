package dev.vigil.agent.internal.util;

import java.nio.ByteBuffer;

/** The checksum at the end of a snapshot. */
public final class Checksum {
    private static final int VERSION_AT = 4;
    private static final int STRIPE = 4 * Long.BYTES;

    private Checksum() {}

    /** Of the first {@code length} bytes, by the rule of the format that their header names. */
    public static long of(byte[] snapshot, int length) {
        ByteBuffer in = ByteBuffer.wrap(snapshot);
        return in.getInt(VERSION_AT) == 1 ? Hashing.of(snapshot, length) : inLanes(in, length);
    }

    /** Four lanes that do not wait for each other. */
    private static long inLanes(ByteBuffer in, int length) {
        long a = 1;
        long b = 2;
        long c = 3;
        long d = 4;
        int at = 0;
        for (; at <= length - STRIPE; at += STRIPE) {
            a = Hashing.absorb(a, in.getLong(at));
            b = Hashing.absorb(b, in.getLong(at + 8));
            c = Hashing.absorb(c, in.getLong(at + 16));
            d = Hashing.absorb(d, in.getLong(at + 24));
        }
        long sum = Hashing.fold(Hashing.fold(Hashing.fold(Hashing.fold(length, a), b), c), d);
        for (; at < length; at++) {
            sum = Hashing.fold(sum, in.get(at));
        }
        return sum;
    }
}
