package dev.vigil.agent.internal.stream;

import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.internal.util.Checksum;
import java.nio.ByteBuffer;

/**
 * A snapshot's envelope: the bytes {@code VIGL}, the format's version (4 bytes), the length of the content (4 bytes), the
 * content, and a checksum of all that (8 bytes). Numbers of fixed size are big-endian.
 */
public final class SnapshotFormat {
    static final int VERSION = 2;
    static final int HEADER = 12;
    static final int CHECKSUM = 8;

    private static final int MAGIC = 'V' << 24 | 'I' << 16 | 'G' << 8 | 'L';

    private SnapshotFormat() {}

    public static byte[] seal(ByteSink content) {
        int length = content.position();
        ByteBuffer sealed = ByteBuffer.allocate(HEADER + length + CHECKSUM);
        sealed.putInt(MAGIC).putInt(VERSION).putInt(length).put(content.bytes, 0, length);
        return sealed.putLong(Checksum.of(sealed.array(), HEADER + length)).array();
    }

    static int versionOf(byte[] snapshot) {
        return ByteBuffer.wrap(snapshot).getInt(4);
    }

    public static long checksumOf(byte[] snapshot) {
        return ByteBuffer.wrap(snapshot).getLong(snapshot.length - CHECKSUM);
    }

    public static void verify(byte[] snapshot) {
        ByteBuffer in = ByteBuffer.wrap(snapshot);
        if (snapshot.length == 0) {
            throw new SnapshotException("the snapshot is empty");
        }
        if (snapshot.length >= 4 && in.getInt(0) != MAGIC) {
            throw new SnapshotException("this is not a Vigil snapshot");
        }
        if (snapshot.length < HEADER + CHECKSUM) {
            throw new SnapshotException("the snapshot is cut short: it has only " + snapshot.length + " bytes");
        }
        int version = versionOf(snapshot);
        if (version > VERSION) {
            throw new SnapshotException("the snapshot is of format " + version + ", which is newer than this release of"
                    + " Vigil reads (" + VERSION + ")");
        }
        long expected = HEADER + CHECKSUM + Integer.toUnsignedLong(in.getInt(8));
        if (snapshot.length != expected) {
            throw new SnapshotException("the snapshot is " + (snapshot.length < expected ? "cut short" : "too long")
                    + ": it has " + snapshot.length + " bytes instead of " + expected);
        }
        int end = snapshot.length - CHECKSUM;
        if (version < 1 || in.getLong(end) != Checksum.of(snapshot, end)) {
            throw new SnapshotException("the snapshot is damaged: its checksum does not match");
        }
    }
}
