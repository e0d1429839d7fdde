package dev.vigil.assets.internal.diagnostic;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What to type in place of the signs that come with text from a word processor, a chat or a web page. */
public final class Typography {
    private static final String DASHES = "‐‑‒–—―−－";
    /** The last two are what Word's own bullets turn into. */
    private static final String BULLETS = DASHES + "•◦▪▫‣⁃∙·・●○■□►▸➢➤\uF0B7\uF0A7";

    private static final Pattern BULLET =
            Pattern.compile("[" + BULLETS + "](?![.,]?\\d)|(?:[*+]|\\d++[.)])(?=\\s+\\p{L})");
    private static final Pattern LATER_BULLET = Pattern.compile("\\s([" + BULLETS + "])\\s+\\p{L}");
    private static final Pattern FENCE = Pattern.compile("```|~~~");
    private static final Pattern WIDE_COMMA = Pattern.compile("[!-~]\\s*+([，、])\\s*+[!-~]");

    private Typography() {}

    /** Why a line cannot start like this; null if it can. */
    public static @Nullable String faultAtStart(String text) {
        Matcher bullet = BULLET.matcher(text);
        if (bullet.lookingAt()) {
            return bulletFix(bullet.group());
        }
        Matcher fence = FENCE.matcher(text);
        return fence.lookingAt()
                ? fence.group() + " is a Markdown code fence, not YAML: delete this line and the other fence"
                : null;
    }

    /** Whether this is the items of a list, which YAML ran together because their bullets are no hyphens. */
    public static boolean isBulleted(String text) {
        return !text.isEmpty()
                && BULLETS.indexOf(text.charAt(0)) >= 0
                && BULLET.matcher(text).lookingAt();
    }

    /** Whether this is Latin words with a full-width comma between them. */
    public static boolean hasWideComma(String text) {
        return WIDE_COMMA.matcher(text).find();
    }

    /** Ends a message about a text that was not understood. It is empty if the text has no such sign. */
    public static String hint(String text) {
        String fix = fix(text);
        return fix == null ? "" : "; " + fix;
    }

    private static @Nullable String fix(String text) {
        int stray = Invisibles.firstStray(text);
        if (stray >= 0) {
            return invisibleFix(text.codePointAt(stray));
        }
        String atStart = faultAtStart(text);
        if (atStart != null) {
            return atStart;
        }
        Matcher bullet = LATER_BULLET.matcher(text);
        if (bullet.find()) {
            return bulletFix(bullet.group(1));
        }
        for (int c : text.codePoints().toArray()) {
            String fix = c < 0x80 && c != '`' ? null : signFix(c);
            if (fix != null) {
                return fix;
            }
        }
        return null;
    }

    private static @Nullable String signFix(int c) {
        String sign = new String(Character.toChars(c));
        if (Invisibles.isInvisible(c)) {
            return Character.isSpaceChar(c) ? invisibleFix(c) : null;
        }
        if (QuoteMarks.isQuote(c)) {
            return c == '’'
                    ? null
                    : "write a straight quote (\") in place of " + (c == '`' ? "the backtick " : "the curly quote ")
                            + sign;
        }
        if (c == '…') {
            return "'…' stands for something that was left out: write that, or delete it";
        }
        if (c == '×' || c == '÷') {
            return "a file does no arithmetic: work out the '" + sign
                    + "' and write the result, or write a size as [a, b]";
        }
        String typed = typed(sign);
        if (typed.isEmpty()) {
            return null;
        }
        if (Character.isLetterOrDigit(c)) {
            return "write plain letters and digits in place of wide or styled ones, such as " + withCode(sign);
        }
        String width = c >= 0xFF00 && c <= 0xFFEF ? "the full-width " : "";
        String space = typed.equals(":") || typed.equals(",") ? " and a space" : "";
        return "write '" + typed + "'" + space + " in place of " + width + withCode(sign);
    }

    /** The operator that a mathematical sign stands for, or an empty text. */
    public static String operator(String sign) {
        return switch (sign) {
            case "≤", "≦", "⩽" -> "<=";
            case "≥", "≧", "⩾" -> ">=";
            case "≠" -> "!=";
            case "∧" -> "and";
            case "∨" -> "or";
            case "¬" -> "not";
            default -> "";
        };
    }

    private static String typed(String sign) {
        if (DASHES.contains(sign)) {
            return "-";
        }
        if (sign.equals("、") || sign.equals("。")) {
            return sign.equals("、") ? "," : ".";
        }
        String plain = Normalizer.normalize(sign, Normalizer.Form.NFKC);
        return sign.charAt(0) >= 0xFB00 && plain.matches("[!-~]+") ? plain : operator(sign);
    }

    private static String invisibleFix(int c) {
        return "it holds " + Invisibles.describe(c) + ": " + Invisibles.fix(c);
    }

    private static String bulletFix(String bullet) {
        String noun = DASHES.contains(bullet) ? "the dash " : "the bullet ";
        return "a list item starts with a plain hyphen and a space: write '- ' in place of " + noun + withCode(bullet);
    }

    private static String withCode(String sign) {
        return "'" + sign + "'"
                + (sign.charAt(0) < 0x80 ? "" : String.format(Locale.ROOT, " (U+%04X)", sign.codePointAt(0)));
    }
}
