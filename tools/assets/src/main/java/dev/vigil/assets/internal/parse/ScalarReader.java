package dev.vigil.assets.internal.parse;

import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.Invisibles;
import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.QuoteMarks;
import dev.vigil.assets.internal.diagnostic.Typography;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;

/** Reads YAML's scalars as they look: curly quotes are quotes, and what is invisible is reported. */
final class ScalarReader {
    private static final List<String> NULLS = Arrays.asList("", "~", "null", "Null", "NULL");

    private final LoadReport report;
    private final Set<String> keptQuotes;
    /** The parser's marks count code points. */
    private final int[] codePoints;

    ScalarReader(SourceText source, LoadReport report, Set<String> keptQuotes) {
        this.report = report;
        this.keptQuotes = keptQuotes;
        codePoints = source.text().codePoints().toArray();
    }

    /** A field's name. Something unseen before it changes its indent, and so what it belongs to: that is an error. */
    YamlValue name(ScalarEvent scalar, FileLocation at) {
        YamlValue.Text name = text(scalar, at);
        int stray = Invisibles.firstStray(name.text());
        if (stray >= 0) {
            throw report.error(name.part(stray, stray).at(), found(name, stray) + ": " + fix(name, stray));
        }
        String fault = scalar.isPlain() ? Typography.faultAtStart(name.text()) : null;
        if (fault != null) {
            throw report.error(at, fault);
        }
        return value(scalar, at);
    }

    YamlValue value(ScalarEvent scalar, FileLocation at) {
        YamlValue.Text text = text(scalar, at);
        if (!scalar.isPlain()) {
            return quoted(text, scalar);
        }
        if (!text.verbatim()) {
            warnOfBullet(scalar, at);
        }
        YamlValue.Text inside = QuotedText.inside(text);
        YamlValue.Text visible = visible(inside == null ? text : inside);
        if (inside != null) {
            return visible;
        }
        if (NULLS.contains(visible.text())) {
            return new YamlValue.Nothing(at);
        }
        inside = QuotedText.inside(visible);
        if (inside == null && visible.text().chars().anyMatch(QuoteMarks::isQuote)) {
            QuotedText.requirePaired(visible, restOfLine(scalar), report);
        }
        return inside == null ? visible : inside;
    }

    private YamlValue.Text text(ScalarEvent scalar, FileLocation at) {
        String value = scalar.getValue();
        if (value.length() > FileLimits.TEXT_LENGTH) {
            throw report.error(at, "this text is longer than the limit of " + FileLimits.TEXT_LENGTH + " characters");
        }
        boolean verbatim = scalar.isPlain()
                && !scalar.getAnchor().isPresent()
                && scalar.getEndMark().map(Mark::getLine).orElse(0) + 1 == at.line();
        return new YamlValue.Text(at, Normalizer.normalize(value, Normalizer.Form.NFC), verbatim);
    }

    /** What has straight quotes is kept as it is. An escape can be seen, and gets no warning. */
    private YamlValue.Text quoted(YamlValue.Text text, ScalarEvent scalar) {
        if (QuotedText.inside(text) != null) {
            keptQuotes.add(text.text());
        }
        int stray = Invisibles.firstStray(text.text());
        if (stray >= 0
                && Arrays.stream(codePoints, startOf(scalar), endOf(scalar))
                        .anyMatch(c -> c == text.text().codePointAt(stray))) {
            report.warning(
                    text.at(),
                    found(text, stray) + ", so it differs from the text that it looks like: " + fix(text, stray));
        }
        return text;
    }

    /** A line that was meant for the next item, but is indented further, passes for more of this text. */
    private void warnOfBullet(ScalarEvent scalar, FileLocation at) {
        String[] lines = new String(codePoints, startOf(scalar), endOf(scalar) - startOf(scalar)).split("\n", -1);
        for (int i = 1; i < lines.length && !Typography.isBulleted(lines[0]); i++) {
            String line = lines[i].trim();
            if (Typography.isBulleted(line)) {
                report.warning(
                        new FileLocation(at.file(), at.line() + i, lines[i].indexOf(line) + 1),
                        "this line is read as more of the text above" + Typography.hint(line));
                return;
            }
        }
    }

    private YamlValue.Text visible(YamlValue.Text text) {
        int stray = Invisibles.firstStray(text.text());
        if (stray < 0) {
            return text;
        }
        report.warning(
                text.part(stray, stray).at(), found(text, stray) + ", and is read as it looks: " + fix(text, stray));
        return new YamlValue.Text(
                text.at(),
                Normalizer.normalize(Invisibles.withoutStrays(text.text()), Normalizer.Form.NFC),
                text.verbatim());
    }

    private static String found(YamlValue.Text text, int index) {
        return text.describe() + " holds " + Invisibles.describe(text.text().codePointAt(index));
    }

    private static String fix(YamlValue.Text text, int index) {
        return Invisibles.fix(text.text().codePointAt(index));
    }

    private String restOfLine(ScalarEvent scalar) {
        int start = endOf(scalar);
        int end = start;
        while (end < codePoints.length && codePoints[end] != '\n' && end - start < FileLimits.TEXT_LENGTH) {
            end++;
        }
        return new String(codePoints, start, end - start);
    }

    private int startOf(ScalarEvent scalar) {
        return Math.min(endOf(scalar), scalar.getStartMark().map(Mark::getIndex).orElse(0));
    }

    private int endOf(ScalarEvent scalar) {
        return Math.min(
                codePoints.length, scalar.getEndMark().map(Mark::getIndex).orElse(0));
    }
}
