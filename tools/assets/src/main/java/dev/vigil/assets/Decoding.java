package dev.vigil.assets;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a file's bytes into text: UTF-8, UTF-16 or UTF-32, with or without a byte order mark. */
final class Decoding {
    private static final int BYTE_ORDER_MARK = 0xFEFF;
    /** What text that was copied from a web page has. Outside quotes and comments, YAML would take it for a part of a name. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("(?m)^[^#'\"\\n\\xA0]*+\\xA0");

    private Decoding() {}

    /** The text, with \n for every line break, and accents composed so that names which look alike are equal. */
    static String text(String file, byte[] bytes, Report report) {
        Charset charset = charsetOf(bytes);
        CharBuffer chars = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), chars, true);
        String text = new String(chars.array(), 0, chars.position());
        text = text.substring(text.indexOf(BYTE_ORDER_MARK) == 0 ? 1 : 0)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        if (result.isError()) {
            throw report.error(
                    locate(file, text, text.length()), "this is not " + charset + " text: save the file as UTF-8");
        }
        text = Normalizer.normalize(text, Normalizer.Form.NFC);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((Character.isISOControl(c) && c != '\n' && c != '\t') || c > 0xFFFD) {
                String message = String.format(Locale.ROOT, "the control character U+%04X is not allowed", (int) c);
                throw report.error(locate(file, text, i), message);
            }
        }
        Matcher space = NO_BREAK_SPACE.matcher(text);
        if (space.find()) {
            throw report.error(locate(file, text, space.end() - 1), "this is a no-break space: use a plain one");
        }
        return text;
    }

    /** Without a mark, the zero bytes of the first character, which is ASCII, give the encoding away. */
    private static Charset charsetOf(byte[] bytes) {
        int head = bytes.length < 4 ? 0x20202020 : ByteBuffer.wrap(bytes).getInt();
        if (head >>> 16 == 0) {
            return Charset.forName("UTF-32BE");
        }
        if ((head & 0xFFFF) == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (head >>> 16 == BYTE_ORDER_MARK || head >>> 24 == 0) {
            return StandardCharsets.UTF_16BE;
        }
        return head >>> 16 == 0xFFFE || (head & 0xFF0000) == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }

    static Location locate(String file, String text, int index) {
        String before = text.substring(0, index);
        int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
        return new Location(file, line, 1 + before.codePointCount(before.lastIndexOf('\n') + 1, index));
    }
}
