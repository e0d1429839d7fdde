package dev.vigil.movement.internal.grid;

import dev.vigil.agent.internal.util.Text;
import dev.vigil.movement.GridMap;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The lines of a map that are not blank, trimmed, however the file was saved. Endless input is cut short. */
final class MapLineReader {
    private static final int MAX_LENGTH = 2 * GridMap.maxSide();
    private static final int MAX_LINES = 4 * GridMap.maxSide();
    private static final char BYTE_ORDER_MARK = 0xFEFF;
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final char DOS_END_OF_FILE = 0x1A;
    /** What a decoder puts in the place of bytes that it cannot read. */
    private static final char REPLACEMENT = 0xFFFD;

    private final Reader in;
    private final String name;
    private final char[] buffer = new char[8192];
    private final StringBuilder line = new StringBuilder();
    private int position;
    private int limit;
    private int linesRead;
    private int number = 1;
    private boolean afterReturn;

    MapLineReader(Reader in, String name) {
        this.in = in;
        this.name = name;
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        while (limit >= 0) {
            int lastWithText = number;
            number = ++linesRead;
            if (linesRead > MAX_LINES) {
                throw error("there are more than " + MAX_LINES + " lines");
            }
            String text = readLine().trim();
            if (!text.isEmpty()) {
                return text;
            }
            number = lastWithText;
        }
        return null;
    }

    private String readLine() throws IOException {
        line.setLength(0);
        for (int c = read(); c >= 0; c = read()) {
            boolean endsCrLf = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (endsCrLf) {
                continue;
            }
            if (c == '\n' || c == '\r') {
                break;
            }
            if (c == '\t' || c == BYTE_ORDER_MARK || c == NO_BREAK_SPACE || c == DOS_END_OF_FILE) {
                c = ' ';
            } else if (c == 0 || c == REPLACEMENT) {
                throw error("this is not UTF-8 text: save the file as UTF-8");
            } else if (c < ' ') {
                throw error("this is not a text file: it has the control character " + quote(String.valueOf((char) c)));
            }
            if (line.length() == MAX_LENGTH) {
                throw error("the line is too long: a map has at most " + GridMap.maxSide() + " columns");
            }
            line.append((char) c);
        }
        return line.toString();
    }

    private int read() throws IOException {
        while (position == limit) {
            position = 0;
            limit = in.read(buffer);
        }
        return limit < 0 ? -1 : buffer[position++];
    }

    /** A fault in the line last returned. */
    IllegalArgumentException error(String cause) {
        return new IllegalArgumentException(Text.oneLine(name) + ":" + number + ": " + cause);
    }

    static String quote(String text) {
        return "'" + Text.oneLine(text.length() > 30 ? text.substring(0, 30) + "..." : text) + "'";
    }
}
