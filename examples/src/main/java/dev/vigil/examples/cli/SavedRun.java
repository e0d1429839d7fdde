package dev.vigil.examples.cli;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/**
 * The file of {@code --save} and {@code --load}: a line that names the format, the run's {@link Setup} and length so
 * far, the world's snapshot, and a checksum.
 */
final class SavedRun {
    private static final byte[] FORMAT = "Vigil run 1\n".getBytes(StandardCharsets.US_ASCII);
    private static final int MAX_MEGABYTES = 512;

    final BigDecimal seconds;
    final byte[] snapshot;

    SavedRun(BigDecimal seconds, byte[] snapshot) {
        this.seconds = seconds;
        this.snapshot = snapshot;
    }

    void write(OutputFile file, Setup setup) {
        try {
            write(file.stream(), setup);
        } catch (IOException problem) {
            throw file.refusal(problem);
        }
    }

    private void write(OutputStream file, Setup setup) throws IOException {
        CRC32 checksum = new CRC32();
        DataOutputStream out = new DataOutputStream(new CheckedOutputStream(file, checksum));
        out.write(FORMAT);
        out.writeUTF(setup.example());
        out.writeInt(setup.agents());
        out.writeLong(setup.seed());
        out.writeInt(setup.hz());
        out.writeInt(setup.width());
        out.writeInt(setup.height());
        out.writeLong(setup.cells());
        out.writeLong(seconds.movePointRight(RunOptions.SECONDS_SCALE).longValueExact());
        out.write(snapshot);
        out.writeLong(checksum.getValue());
    }

    /** Refuses a file that is damaged, or was saved by a run with another set-up than this one. */
    static SavedRun read(Path file, Setup setup) {
        byte[] bytes = InputFiles.bytes(file, MAX_MEGABYTES);
        int known = Math.min(bytes.length, FORMAT.length);
        if (!Arrays.equals(bytes, 0, known, FORMAT, 0, known)) {
            throw new Refusal(file, "this is not a snapshot that vigil run --save wrote");
        }
        int end = bytes.length - Long.BYTES;
        Refusal damaged = new Refusal(file, "the snapshot is damaged or cut short: its checksum does not match");
        if (end < FORMAT.length || ByteBuffer.wrap(bytes).getLong(end) != checksum(bytes, end)) {
            throw damaged;
        }
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, known, end - known))) {
            Setup saved = new Setup(
                    in.readUTF(), in.readInt(), in.readLong(), in.readInt(), in.readInt(), in.readInt(), in.readLong());
            requireSame(file, saved, setup);
            return new SavedRun(BigDecimal.valueOf(in.readLong(), RunOptions.SECONDS_SCALE), in.readAllBytes());
        } catch (IOException cut) {
            throw damaged;
        }
    }

    private static long checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return checksum.getValue();
    }

    private static void requireSame(Path file, Setup saved, Setup now) {
        requireSame(file, "the example", saved.example(), now.example());
        requireSame(file, "--agents", saved.agents(), now.agents());
        requireSame(file, "--seed", saved.seed(), now.seed());
        requireSame(file, "--hz", saved.hz(), now.hz());
        if (!saved.equals(now)) {
            throw new Refusal(
                    file,
                    "the snapshot was saved on another map, of " + saved.width() + " by " + saved.height()
                            + ": give the same --map");
        }
    }

    private static void requireSame(Path file, String what, Object saved, Object now) {
        if (!saved.equals(now)) {
            throw new Refusal(file, "the snapshot was saved with " + what + " " + saved + ", but this run has " + now);
        }
    }
}
