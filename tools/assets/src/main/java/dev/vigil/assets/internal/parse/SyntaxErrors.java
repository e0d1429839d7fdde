package dev.vigil.assets.internal.parse;

import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.Invisibles;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.diagnostic.Typography;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;

/** Finds the cause of a YAML syntax error. The parser speaks of its tokens, and often stops a line after the mistake. */
final class SyntaxErrors {
    private static final Pattern TAB_INDENT = Pattern.compile("(?m)^ *+\t[ \t]*+[^\\s#]");
    private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)#");
    private static final Pattern INDENT = Pattern.compile("[ \t]*+(?:- ++)*+");
    private static final Pattern STRAIGHT_QUOTED = Pattern.compile("(?<![^\\s\\[{,:])(?:\"[^\"]*+\"|'[^']*+')");

    private final SourceText source;
    private final String[] lines;
    private final LoadReport report;

    SyntaxErrors(SourceText source, LoadReport report) {
        this.source = source;
        this.report = report;
        lines = source.text().split("\n", -1);
    }

    Abandoned report(MarkedYamlEngineException broken, FileLocation at) {
        Matcher tab = TAB_INDENT.matcher(source.text());
        if (!source.text().trim().startsWith("{") && tab.find()) {
            FileLocation indent = source.locate(source.text().indexOf('\t', tab.start()));
            if (indent.line() <= at.line()) {
                return report.error(indent, "this line is indented with a tab, which YAML forbids: use spaces");
            }
        }
        int stopped = Math.min(at.line(), lines.length);
        int began = broken.getContextMark().map(mark -> mark.getLine() + 1).orElse(stopped);
        int[] suspects = {firstWithContent(), began, lastWithContentBefore(stopped), stopped};
        for (int line : IntStream.of(suspects).sorted().toArray()) {
            String text = content(line);
            int start = indentOf(text);
            String fault = faultAtStart(text.substring(start));
            if (!fault.isEmpty()) {
                return report.error(new FileLocation(source.file(), line, start + 1), fault);
            }
        }
        String context = broken.getContext() == null || !broken.getContextMark().isPresent()
                ? ""
                : " (" + broken.getContext() + " from line " + began + ")";
        String message = "not valid YAML: " + plainly(broken.getProblem()) + context;
        for (int line : new int[] {stopped, began, lastWithContentBefore(stopped)}) {
            String hint = Typography.hint(
                    STRAIGHT_QUOTED.matcher(content(line)).replaceAll("").trim());
            if (!hint.isEmpty()) {
                return report.error(at, message + "; see line " + line + ":" + hint.substring(1));
            }
        }
        return report.error(at, message);
    }

    private static String faultAtStart(String text) {
        if (Invisibles.firstStray(text) == 0) {
            int c = text.codePointAt(0);
            return "this line starts with " + Invisibles.describe(c) + ": " + Invisibles.fix(c);
        }
        if (text.startsWith("//") || text.startsWith("/*")) {
            return "a comment starts with #, not " + text.substring(0, 2);
        }
        if (text.trim().matches("(?i)ya?ml|json")) {
            return NameHints.quote(text.trim()) + " is what is left of a Markdown code fence: delete this line";
        }
        String fault = Typography.faultAtStart(text);
        return fault == null ? "" : fault;
    }

    /** These are the two things that the parser says about a slip in indenting. */
    private static String plainly(String problem) {
        if (problem.startsWith("expected <block end>")) {
            return "this does not line up with the items or fields above it";
        }
        return problem.startsWith("mapping values are not allowed")
                ? "a field cannot start here: check this line's indent, and the colon and space in the line above"
                : problem;
    }

    private static int indentOf(String line) {
        Matcher indent = INDENT.matcher(line);
        return indent.lookingAt() ? indent.end() : 0;
    }

    private int firstWithContent() {
        int line = 1;
        while (line < lines.length && content(line).trim().isEmpty()) {
            line++;
        }
        return line;
    }

    private int lastWithContentBefore(int end) {
        int line = Math.max(1, end - 1);
        while (line > 1 && content(line).trim().isEmpty()) {
            line--;
        }
        return line;
    }

    /** A line without its comment, and no longer than a text may be. */
    private String content(int line) {
        String text = lines[Math.min(line, lines.length) - 1];
        Matcher comment = COMMENT.matcher(text);
        return text.substring(0, Math.min(FileLimits.TEXT_LENGTH, comment.find() ? comment.start() : text.length()));
    }
}
