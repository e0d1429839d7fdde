package dev.vigil.inspector;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a file's blocks, and then checks their order and contents. Nothing is inflated until every size is known to fit. */
final class RecordingReader {
    private final InputStream in;
    private final Limits limits = new Limits();
    /** Where the block that is being read or checked starts. */
    private long offset;

    RecordingReader(InputStream in) {
        this.in = in;
    }

    Recording read() throws IOException {
        readVersion();
        offset = Block.FIRST;
        List<Block> blocks = new ArrayList<>();
        for (Block block = next(); block != null; block = next()) {
            blocks.add(block);
            offset += block.size();
            if (block.type == Block.END && in.read() >= 0) {
                throw damaged("there is more after its end");
            }
        }
        offset = Block.FIRST;
        return assemble(blocks);
    }

    private void readVersion() throws IOException {
        byte[] start = take(Block.FIRST);
        int known = Math.min(start.length, Block.MAGIC.length);
        if (start.length == 0) {
            throw new RecordingException("the file is empty");
        }
        if (!Arrays.equals(Arrays.copyOf(start, known), Arrays.copyOf(Block.MAGIC, known))) {
            throw new RecordingException(
                    "this is not a Vigil recording" + (start[0] == '<' ? ", but may be its page" : ""));
        }
        if (start.length < Block.FIRST) {
            throw nothingRecorded();
        }
        int version = ByteBuffer.wrap(start).getInt(Block.MAGIC.length);
        if (version > Block.VERSION) {
            throw new RecordingException("the recording has version " + version
                    + ", and this Vigil reads up to version " + Block.VERSION + ": use a newer Vigil");
        }
        if (version < 1) {
            throw damaged("there is no version " + version);
        }
    }

    /** Null at the end of the file, and where it was cut. */
    private @Nullable Block next() throws IOException {
        byte[] head = take(Block.HEAD_BYTES);
        if (head.length < Block.HEAD_BYTES) {
            return null;
        }
        ByteBuffer fields = ByteBuffer.wrap(head);
        char type = (char) fields.get();
        long length = fields.getInt() & 0xFFFFFFFFL;
        long inflatedLength = fields.getInt() & 0xFFFFFFFFL;
        if (fields.getInt() != Block.checksum(head)) {
            requireOnlyZerosLeft();
            return null;
        }
        limits.count(length, inflatedLength);
        byte[] data = take((int) length);
        if (data.length < length) {
            return null;
        }
        // The data ends with zlib's own checksum.
        if (data.length >= Integer.BYTES && ByteBuffer.wrap(data).getInt(data.length - Integer.BYTES) == 0) {
            requireOnlyZerosLeft();
            return null;
        }
        return new Block(type, data, (int) inflatedLength);
    }

    /** A file system that loses power may leave zeros where the last writes were going. That counts as a cut. */
    private void requireOnlyZerosLeft() throws IOException {
        for (long at = offset; at <= Recording.MAX_BYTES; ) {
            byte[] piece = take(1 << 16);
            if (piece.length == 0) {
                return;
            }
            if (!Arrays.equals(piece, new byte[piece.length])) {
                throw damaged("a checksum is wrong");
            }
            at += piece.length;
        }
        throw Limits.tooLarge();
    }

    /** Fewer bytes only at the end of the stream. */
    private byte[] take(int count) throws IOException {
        byte[] bytes = new byte[count];
        int filled = 0;
        for (int got; filled < count && (got = in.read(bytes, filled, count - filled)) >= 0; ) {
            filled += got;
        }
        return filled == count ? bytes : Arrays.copyOf(bytes, filled);
    }

    private Recording assemble(List<Block> blocks) throws RecordingException {
        List<Chunk> chunks = new ArrayList<>();
        String title = "";
        Block scenery = null;
        Block previous = null;
        double start = 0;
        double end = 0;
        for (Block block : blocks) {
            if (allowedAfter(previous).indexOf(block.type) < 0) {
                throw damaged("a block is missing or out of place");
            }
            Map<String, Object> fields = BlockFields.read(block, this::damaged);
            if (block.type == Block.HEADER) {
                title = String.valueOf(fields.get("title"));
            } else if (block.type == Block.SCENERY) {
                scenery = block;
            } else if (block.type == Block.SUMMARY) {
                if (!(fields.get("start") instanceof Double from
                        && fields.get("end") instanceof Double to
                        && end <= from
                        && from <= to
                        && Double.isFinite(to))) {
                    throw damaged("its times are out of order");
                }
                start = from;
                end = to;
            } else if (block.type == Block.DETAIL && previous != null) {
                chunks.add(new Chunk(start, end, scenery, previous, block));
            }
            previous = block;
            offset += block.size();
        }
        if (previous == null || chunks.isEmpty()) {
            throw nothingRecorded();
        }
        return new Recording(title, blocks.get(0), chunks, previous.type != Block.END);
    }

    private static String allowedAfter(@Nullable Block previous) {
        if (previous == null) {
            return "" + Block.HEADER;
        }
        return previous.type == Block.SUMMARY ? "" + Block.DETAIL : "" + Block.SCENERY + Block.SUMMARY + Block.END;
    }

    private static RecordingException nothingRecorded() {
        return new RecordingException("the recording was cut short before its first seconds were written");
    }

    private RecordingException damaged(String how) {
        return new RecordingException("the recording is damaged at byte " + offset + ": " + how);
    }
}
