package dev.vigil.assets.internal.diagnostic;

/** The quotes that keyboards, word processors, phones and chat programs write. */
public final class QuoteMarks {
    public static final String DOUBLE = "\"“”„‟«»‹›「」『』〝〞〟＂″";

    public static final String SINGLE = "'‘’‚‛＇′´`";

    /** The single ones that are no apostrophes. */
    public static final String OPENING_SINGLE = "‘‚‛`";

    private QuoteMarks() {}

    public static boolean isQuote(int c) {
        return DOUBLE.indexOf(c) >= 0 || SINGLE.indexOf(c) >= 0;
    }

    /** Any but an apostrophe. */
    public static boolean isOpening(int c) {
        return DOUBLE.indexOf(c) >= 0 || OPENING_SINGLE.indexOf(c) >= 0;
    }

    public static boolean isStraight(String word) {
        return word.length() > 1
                && (word.startsWith("'") || word.startsWith("\""))
                && word.endsWith(word.substring(0, 1));
    }
}
