package dev.vigil.assets.internal.parse;

import static dev.vigil.assets.internal.diagnostic.QuoteMarks.DOUBLE;
import static dev.vigil.assets.internal.diagnostic.QuoteMarks.OPENING_SINGLE;
import static dev.vigil.assets.internal.diagnostic.QuoteMarks.SINGLE;

import dev.vigil.assets.internal.diagnostic.LoadReport;
import dev.vigil.assets.internal.diagnostic.QuoteMarks;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds pairs of {@link QuoteMarks} in a scalar, since YAML takes the curly ones for a part of the text. */
public final class QuotedText {

    /** A regular expression for words between quotes of any sort, of which the single ones may hold an apostrophe. */
    public static final String PHRASE = "(?:[" + DOUBLE + "][^" + DOUBLE + "]*+[" + DOUBLE + "]|[" + OPENING_SINGLE
            + "](?:[^" + SINGLE + "]++|[’'](?=\\p{L}))*+[" + SINGLE + "])";

    private static final Pattern ENCLOSED = Pattern.compile("([" + DOUBLE + "][^" + DOUBLE + "]*+[" + DOUBLE + "])|["
            + SINGLE + "](?:[^" + SINGLE + "]++|(?<=\\p{L})[’'](?!$))*+[" + SINGLE + "]");
    private static final Pattern NESTED = Pattern.compile("[«「『].*[»」』]|“.*”|„.*[“”]");
    private static final Pattern LONE = Pattern.compile(
            "[^" + DOUBLE + "]*(?:(?<!\\S)([“„])(?=\\S)[^" + DOUBLE + "]*|(?<=\\p{L})(”))", Pattern.DOTALL);
    private static final Pattern LAST_OPENED = Pattern.compile(
            "(?<!\\S)(?:([" + DOUBLE + "])[^" + DOUBLE + "]*+|([" + OPENING_SINGLE + "])[^" + SINGLE + "]*+)$");
    private static final Pattern CLOSES_DOUBLE =
            Pattern.compile("[^" + DOUBLE + "]*+(?:[»›]|(?<=\\S)[" + DOUBLE + "])(?!\\p{L})");
    private static final Pattern CLOSES_SINGLE = Pattern.compile(".*?\\S[‘’`](?!\\p{L})");

    private QuotedText() {}

    /** The text inside one pair of quotes; null if there is no such pair round the whole of it. */
    public static YamlValue.@Nullable Text inside(YamlValue.Text quoted) {
        String text = quoted.text();
        if (text.length() < 2
                || !QuoteMarks.isQuote(text.charAt(0))
                || !(ENCLOSED.matcher(text).matches() || isNested(text))) {
            return null;
        }
        int from = 1;
        int to = text.length() - 1;
        // French puts a space inside each.
        if ("«‹".indexOf(text.charAt(0)) >= 0 && to - from > 2 && isSpace(text, from) && isSpace(text, to - 1)) {
            from++;
            to--;
        }
        return quoted.part(from, to);
    }

    /** A pair round quotes of another sort, as in «say “halt”». */
    private static boolean isNested(String text) {
        String inner = text.substring(1, text.length() - 1);
        return NESTED.matcher(text).matches()
                && inner.indexOf(text.charAt(0)) < 0
                && inner.indexOf(text.charAt(text.length() - 1)) < 0;
    }

    private static boolean isSpace(String text, int index) {
        return Character.isSpaceChar(text.charAt(index));
    }

    /**
     * Refuses a quote whose partner is missing, or was cut off because YAML saw a comma, a colon or a comment.
     *
     * @param after what follows the text in its line
     */
    public static void requirePaired(YamlValue.Text written, String after, LoadReport report) {
        String text = written.text();
        if (text.chars().noneMatch(QuoteMarks::isQuote)) {
            return;
        }
        Matcher opened = LAST_OPENED.matcher(text);
        if (opened.find()
                && (opened.start(1) >= 0 ? CLOSES_DOUBLE : CLOSES_SINGLE)
                        .matcher(after)
                        .lookingAt()
                && text.substring(0, opened.start())
                                        .chars()
                                        .filter(c -> DOUBLE.indexOf(c) >= 0)
                                        .count()
                                % 2
                        == 0
                && text.charAt(opened.start()) != '"') {
            throw report.error(
                    written.part(opened.start(), text.length()).at(),
                    "YAML ends this text at the '" + after.trim().charAt(0) + "', since curly quotes do not hold it"
                            + " together: put straight quotes (\") round the whole value");
        }
        Matcher lone = LONE.matcher(text);
        if (lone.matches()) {
            int at = Math.max(lone.start(1), lone.start(2));
            throw report.error(
                    written.part(at, text.length()).at(),
                    "the quote " + text.charAt(at) + " has no partner: write a pair of straight quotes (\"), or none");
        }
    }
}
