package dev.vigil.inspector;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Puts blocks into a stream in the order that the format asks for. */
final class RecordingWriter {
    private final OutputStream out;
    private @Nullable Block scenery;

    RecordingWriter(OutputStream out, Block header) throws IOException {
        this.out = out;
        out.write(Block.MAGIC);
        out.write(ByteBuffer.allocate(Integer.BYTES).putInt(Block.VERSION).array());
        header.writeTo(out);
        out.flush();
    }

    /** Flushes too, so that a crash cannot take the chunk. */
    void write(Chunk chunk) throws IOException {
        Block next = chunk.scenery();
        if (next != null && next != scenery) {
            next.writeTo(out);
            scenery = next;
        }
        chunk.summary().writeTo(out);
        chunk.detail().writeTo(out);
        out.flush();
    }

    void end() throws IOException {
        Block.of(Block.END, Json.object()).writeTo(out);
        out.flush();
    }
}
