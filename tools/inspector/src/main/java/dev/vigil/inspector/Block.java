package dev.vigil.inspector;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** One compressed JSON object of a recording's file. */
final class Block {
    static final byte[] MAGIC = "VIGILREC".getBytes(StandardCharsets.US_ASCII);
    static final int VERSION = 1;
    /** Where the first block starts. */
    static final int FIRST = MAGIC.length + Integer.BYTES;

    static final char HEADER = 'H';
    static final char SCENERY = 'W';
    static final char SUMMARY = 'S';
    static final char DETAIL = 'D';
    static final char END = 'E';

    /** The type, two lengths, and their checksum. */
    static final int HEAD_BYTES = 13;

    /** Higher levels take twice the time from the game's frame, to save a tenth. */
    private static final int LEVEL = 4;

    final char type;
    final byte[] data;
    final int inflatedLength;

    Block(char type, byte[] data, int inflatedLength) {
        this.type = type;
        this.data = data;
        this.inflatedLength = inflatedLength;
    }

    static Block of(char type, Map<String, ?> object) {
        return compress(type, Json.write(object));
    }

    static Block compress(char type, byte[] json) {
        Deflater deflater = new Deflater(LEVEL);
        try {
            deflater.setInput(json);
            deflater.finish();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] buffer = new byte[8192];
            while (!deflater.finished()) {
                out.write(buffer, 0, deflater.deflate(buffer));
            }
            return new Block(type, out.toByteArray(), json.length);
        } finally {
            deflater.end();
        }
    }

    static int checksum(byte[] head) {
        CRC32 crc = new CRC32();
        crc.update(head, 0, HEAD_BYTES - Integer.BYTES);
        return (int) crc.getValue();
    }

    /** Its length in a file. */
    int size() {
        return HEAD_BYTES + data.length;
    }

    void writeTo(OutputStream out) throws IOException {
        byte[] head = new byte[HEAD_BYTES];
        ByteBuffer.wrap(head)
                .put((byte) type)
                .putInt(data.length)
                .putInt(inflatedLength)
                .putInt(checksum(head));
        out.write(head);
        out.write(data);
    }
}
