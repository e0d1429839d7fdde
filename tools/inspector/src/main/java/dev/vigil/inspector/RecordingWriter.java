package dev.vigil.inspector;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts blocks into a stream in the order that the format asks for. */
final class RecordingWriter {
    private final OutputStream out;
    private final Block end = Block.of(Block.END, Json.object());
    private final Limits written = new Limits();
    private @Nullable Block scenery;

    RecordingWriter(OutputStream out, Block header) throws IOException {
        this.out = out;
        out.write(Block.MAGIC);
        out.write(ByteBuffer.allocate(Integer.BYTES).putInt(Block.VERSION).array());
        write(header);
        out.flush();
    }

    /** Flushes too, so that a crash cannot take the chunk. */
    void write(Chunk chunk) throws IOException {
        for (Block block : blocksOf(chunk)) {
            write(block);
        }
        scenery = chunk.scenery();
        out.flush();
    }

    /** Refuses a chunk that would leave a file which no reader takes. */
    void requireRoomFor(Chunk chunk) throws RecordingException {
        Limits after = new Limits(written);
        for (Block block : blocksOf(chunk)) {
            after.count(block.data.length, block.inflatedLength);
        }
        after.count(end.data.length, end.inflatedLength);
    }

    private List<Block> blocksOf(Chunk chunk) {
        Block next = chunk.scenery();
        return next == null || next == scenery
                ? Arrays.asList(chunk.summary(), chunk.detail())
                : Arrays.asList(next, chunk.summary(), chunk.detail());
    }

    private void write(Block block) throws IOException {
        written.count(block.data.length, block.inflatedLength);
        block.writeTo(out);
    }

    void end() throws IOException {
        write(end);
        out.flush();
    }
}
