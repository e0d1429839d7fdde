package dev.vigil.inspector;

/** Adds up a file's blocks against what a reader, and a browser, can be asked to hold. */
final class Limits {
    static final int MAX_BLOCKS = 200_000;

    private static final int MAX_BLOCK_BYTES = 64 << 20;
    private static final long MAX_INFLATED_BYTES = 1L << 30;

    private int blocks;
    private long bytes = Block.FIRST;
    private long inflated;

    Limits() {}

    Limits(Limits start) {
        blocks = start.blocks;
        bytes = start.bytes;
        inflated = start.inflated;
    }

    void count(long length, long inflatedLength) throws RecordingException {
        requireBlockFits(Math.max(length, inflatedLength));
        bytes += Block.HEAD_BYTES + length;
        inflated += inflatedLength;
        if (++blocks > MAX_BLOCKS) {
            throw over(MAX_BLOCKS + " blocks");
        }
        if (inflated > MAX_INFLATED_BYTES) {
            throw over((MAX_INFLATED_BYTES >> 20) + " MB once inflated");
        }
        if (bytes > Recording.MAX_BYTES) {
            throw tooLarge();
        }
    }

    static void requireBlockFits(long length) throws RecordingException {
        if (length > MAX_BLOCK_BYTES) {
            throw over((MAX_BLOCK_BYTES >> 20) + " MB in one block");
        }
    }

    static RecordingException tooLarge() {
        return over((Recording.MAX_BYTES >> 20) + " MB");
    }

    private static RecordingException over(String limit) {
        return new RecordingException(
                "the recording is over the limit of " + limit + ": record less time or fewer agents");
    }
}
