package dev.vigil.assets.internal.parse;

import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** A file's text, with \n for every line break, and accents composed so that names which look alike are equal. */
public record SourceText(String file, String text) {
    /** What text that was copied from a web page has. Outside quotes and comments, YAML would take it for a part of a name. */
    private static final Pattern NO_BREAK_SPACE = Pattern.compile("(?m)^[^#'\"\\n\\xA0]*+\\xA0");

    /** Reads UTF-8, or what a byte order mark says. */
    public static SourceText read(String file, byte[] bytes, LoadReport report) {
        YamlUnicodeReader reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes));
        StringBuilder text = new StringBuilder();
        try {
            for (int c = reader.read(); c >= 0; c = reader.read()) {
                text.append((char) c);
            }
        } catch (IOException malformed) {
            Charset charset = reader.getEncoding();
            throw report.error(
                    normalized(file, new String(bytes, charset)).firstMalformed(),
                    "this is not " + charset + " text: save the file as UTF-8");
        }
        SourceText source = normalized(file, text.toString());
        source.requirePrintable(report);
        return source;
    }

    private static SourceText normalized(String file, String text) {
        return new SourceText(
                file, Normalizer.normalize(text.replace("\r\n", "\n").replace('\r', '\n'), Normalizer.Form.NFC));
    }

    /** The reader does not say where it failed, but a String has U+FFFD there. */
    private FileLocation firstMalformed() {
        return locate(Math.max(0, text.indexOf(0xFFFD)));
    }

    private void requirePrintable(LoadReport report) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((Character.isISOControl(c) && c != '\n' && c != '\t') || c > 0xFFFD) {
                String message = String.format(Locale.ROOT, "the control character U+%04X is not allowed", (int) c);
                throw report.error(locate(i), message + (c == 0 ? ": save the file as UTF-8" : ": delete it"));
            }
        }
        Matcher space = NO_BREAK_SPACE.matcher(text);
        if (space.find()) {
            throw report.error(locate(space.end() - 1), "this is a no-break space: use a plain one");
        }
    }

    FileLocation locate(int index) {
        String before = text.substring(0, index);
        int line = 1 + (int) before.chars().filter(c -> c == '\n').count();
        return new FileLocation(file, line, 1 + before.codePointCount(before.lastIndexOf('\n') + 1, index));
    }
}
