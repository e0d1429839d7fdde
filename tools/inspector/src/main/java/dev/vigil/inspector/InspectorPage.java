package dev.vigil.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;

/** Makes the inspector's page: one HTML file that holds a recording, and opens from disk with no network. */
public final class InspectorPage {
    private static final String RECORDING = "<!-- recording -->";

    private InspectorPage() {}

    /** Writes the page in UTF-8. It is a third larger than the recording, plus 100 kB. The stream is left open. */
    public static void write(Recording recording, OutputStream html) throws IOException {
        String page = PageSource.join();
        int gap = page.indexOf(RECORDING);
        html.write(page.substring(0, gap).getBytes(UTF_8));
        try (Pieces pieces = new Pieces(html)) {
            recording.writeTo(pieces);
        }
        html.write(page.substring(gap + RECORDING.length()).getBytes(UTF_8));
        html.flush();
    }

    /** Writes bytes as Base64, which no name can break out of, in pieces of one size so that the page can seek in them. */
    private static final class Pieces extends OutputStream {
        /** A multiple of three needs no padding. */
        private final byte[] piece = new byte[3 << 16];

        private final OutputStream html;
        private int filled;

        Pieces(OutputStream html) {
            this.html = html;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            for (int done = 0; done < length; ) {
                if (filled == piece.length) {
                    writePiece();
                }
                int count = Math.min(length - done, piece.length - filled);
                System.arraycopy(bytes, offset + done, piece, filled, count);
                filled += count;
                done += count;
            }
        }

        @Override
        public void close() throws IOException {
            writePiece();
        }

        private void writePiece() throws IOException {
            html.write("<script class=\"recording\" type=\"application/octet-stream\">".getBytes(UTF_8));
            html.write(Base64.getEncoder().encode(Arrays.copyOf(piece, filled)));
            html.write("</script>\n".getBytes(UTF_8));
            filled = 0;
        }
    }
}
