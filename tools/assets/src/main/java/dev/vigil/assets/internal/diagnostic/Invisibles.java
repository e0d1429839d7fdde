package dev.vigil.assets.internal.diagnostic;

import java.util.Locale;

/** Characters that come along unseen with pasted text, and make it differ from the text that it looks like. */
public final class Invisibles {
    private static final int ZERO_WIDTH_SPACE = 0x200B;
    private static final int NON_JOINER = 0x200C;
    private static final int JOINER = 0x200D;
    private static final int EMOJI_STYLE = 0xFE0F;
    /** Latin, Greek and Cyrillic come before it, and need no joiners. */
    private static final int FIRST_JOINED_SCRIPT = 0x0590;
    /** From Thai to Khmer, words are not spaced. */
    private static final int FIRST_UNSPACED = 0x0E00;

    private static final int LAST_UNSPACED = 0x17FF;
    private static final int FIRST_IDEOGRAPH = 0x2E80;
    /** Hangul's fillers, the blank of Braille, and the combining grapheme joiner. Unicode counts them as visible. */
    private static final String BLANKS = "\u115F\u1160\u3164\uFFA0\u2800\u034F";

    private Invisibles() {}

    /** Also a space that is not the plain one. */
    static boolean isInvisible(int c) {
        return c > ' '
                && (Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT || BLANKS.indexOf(c) >= 0);
    }

    /** Without the joiners, which show in the shapes of their neighbours. */
    static boolean hasNoWidth(int c) {
        return Character.getType(c) == Character.FORMAT && c != JOINER && c != NON_JOINER;
    }

    /** Such as "a no-break space (U+00A0)". */
    public static String describe(int c) {
        String name = switch (c) {
            case 0xA0, 0x2007, 0x202F -> "a no-break space";
            case 0xAD -> "an invisible soft hyphen";
            case ZERO_WIDTH_SPACE -> "an invisible zero-width space";
            case 0x3000 -> "a full-width space";
            case 0xFEFF -> "an invisible byte order mark";
            default ->
                Character.isSpaceChar(c)
                        ? "an unusual space"
                        : isDirectionMark(c) ? "an invisible mark of text direction" : "an invisible character";
        };
        return String.format(Locale.ROOT, "%s (U+%04X)", name, c);
    }

    public static String fix(int c) {
        return Character.isSpaceChar(c) ? "use a plain space" : "delete it";
    }

    public static boolean isDirectionMark(int c) {
        return c == 0x061C
                || c == 0x200E
                || c == 0x200F
                || (c >= 0x202A && c <= 0x202E)
                || (c >= 0x2066 && c <= 0x2069);
    }

    /** The index of the first one that neither a script nor an emoji needs, or -1. */
    public static int firstStray(String text) {
        boolean rightToLeft = isRightToLeft(text);
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            if (isStray(text, i, rightToLeft)) {
                return i;
            }
        }
        return -1;
    }

    /** The text as it looks. */
    public static String withoutStrays(String text) {
        boolean rightToLeft = isRightToLeft(text);
        StringBuilder visible = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (!isStray(text, i, rightToLeft)) {
                visible.appendCodePoint(c);
            } else if (Character.isSpaceChar(c)) {
                visible.append(' ');
            }
        }
        return visible.toString().trim();
    }

    private static boolean isStray(String text, int index, boolean rightToLeft) {
        int c = text.codePointAt(index);
        int end = index + Character.charCount(c);
        int before = index == 0 ? ' ' : text.codePointBefore(index);
        int after = end == text.length() ? ' ' : text.codePointAt(end);
        if (c == EMOJI_STYLE) {
            return before < 0x80 && Character.isLetter(before);
        }
        if (!isInvisible(c)) {
            return false;
        }
        if (Character.isSpaceChar(c)) {
            boolean between = !Character.isSpaceChar(before) && !Character.isSpaceChar(after);
            boolean french = before == '«' || "?!:;»".indexOf(after) >= 0;
            return !(between && (french || Math.max(before, after) >= FIRST_IDEOGRAPH));
        }
        if (c == ZERO_WIDTH_SPACE) {
            return Math.min(before, after) < FIRST_UNSPACED || Math.max(before, after) > LAST_UNSPACED;
        }
        // The tags above U+FFFF spell a flag, and the signs below U+2000 belong to Arabic, Syriac and Mongolian.
        boolean joins = c == JOINER || c == NON_JOINER || c > 0xFFFF;
        if (joins) {
            return before < FIRST_JOINED_SCRIPT
                    || (isInvisible(before) && before <= 0xFFFF)
                    || QuoteMarks.isQuote(before);
        }
        return isDirectionMark(c) ? !rightToLeft : Character.getType(c) != Character.FORMAT || c == 0xAD || c >= 0x2000;
    }

    private static boolean isRightToLeft(String text) {
        return text.codePoints()
                .filter(Character::isLetter)
                .map(Character::getDirectionality)
                .anyMatch(way -> way == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        || way == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC);
    }
}
