package dev.vigil.inspector;

import java.util.List;
import java.util.stream.Collectors;

/** Quotes text so that Mermaid takes none of it for syntax, Markdown, HTML, an icon or a formula. */
final class MermaidText {
    private static final String HARMLESS = " ,.'()/?=+-";

    /** After it has decoded entities, Mermaid looks for a few more sequences. Something invisible breaks them up. */
    private static final String STILL_SPECIAL = "\\$:\ufb02¶";

    private static final String WORD_JOINER = "#8288;";

    private MermaidText() {}

    /** A quoted label with a line for each text that is not empty. */
    static String label(List<String> lines) {
        return lines.stream()
                .filter(line -> !line.isEmpty())
                .map(MermaidText::escape)
                .collect(Collectors.joining("<br>", "\"", "\""));
    }

    private static String escape(String text) {
        StringBuilder out = new StringBuilder();
        text.codePoints().forEach(c -> {
            // Mermaid finds "direction TB" anywhere on a line, even between quotes.
            boolean endsKeyword = c == ' ' && out.indexOf("direction", out.length() - "direction".length()) >= 0;
            if (!endsKeyword && (Character.isLetterOrDigit(c) || HARMLESS.indexOf(c) >= 0)) {
                out.appendCodePoint(c);
            } else {
                out.append('#').append(Character.isISOControl(c) ? ' ' : c).append(';');
            }
            if (STILL_SPECIAL.indexOf(c) >= 0) {
                out.append(WORD_JOINER);
            }
        });
        return out.toString();
    }
}
