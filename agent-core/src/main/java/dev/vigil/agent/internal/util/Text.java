package dev.vigil.agent.internal.util;

import dev.vigil.agent.Child;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Words for messages and explanations, the same in every locale. */
public final class Text {
    private Text() {}

    /** Two decimals at most, with no trailing zeros. */
    public static String number(double value) {
        double hundredths = Math.abs(value) * 100;
        long nearest = Math.round(hundredths);
        // A recorder asks for many. Only near a tie does rounding need the exact decimal value.
        if (hundredths < 1e9 && Math.abs(hundredths - nearest) < 0.499) {
            long cents = nearest % 100;
            return (value < 0 && nearest != 0 ? "-" : "")
                    + nearest / 100
                    + (cents == 0 ? "" : cents % 10 == 0 ? "." + cents / 10 : (cents < 10 ? ".0" : ".") + cents);
        }
        return Double.isFinite(value) ? rounded(value).stripTrailingZeros().toPlainString() : Double.toString(value);
    }

    /** Six significant digits at most, for a value whose last digits may decide a comparison. */
    public static String exact(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        return value == Math.rint(value)
                ? number(value)
                : new BigDecimal(value)
                        .round(new MathContext(6))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** Such as {@code 9.50 s}. */
    public static String seconds(double value) {
        return (Double.isFinite(value) ? rounded(value).toPlainString() : Double.toString(value)) + " s";
    }

    private static BigDecimal rounded(double value) {
        return new BigDecimal(value).setScale(2, RoundingMode.HALF_UP);
    }

    /** A constant's name as words: {@code OUT_OF_RANGE} gives "out of range". */
    public static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Escapes control characters, so that a user's text cannot break a line of a log or drive a terminal. */
    public static String oneLine(String text) {
        int plain = 0;
        while (plain < text.length() && !isControl(text.charAt(plain))) {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isControl(c)) {
                out.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private static boolean isControl(char c) {
        return Character.isISOControl(c) || c == 0x2028 || c == 0x2029;
    }

    /** Why one of a sequence's steps is running or not, when the sequence has come to step {@code current}. */
    public static String step(List<? extends Child> steps, Child step, int current) {
        int place = steps.indexOf(step);
        String which = "it is step " + (place + 1) + " of " + steps.size();
        if (place == current) {
            return which + (step.isRunning() ? "" : ", and is next");
        }
        return place < current
                ? which + ", and has succeeded"
                : which + ", and is not reached yet: " + steps.get(current).name() + " comes first";
    }

    /** The candidate that is fewest edits from {@code name}, the first of equals; null if there is none. */
    public static @Nullable String nearest(String name, Collection<String> candidates) {
        String best = null;
        int fewest = Integer.MAX_VALUE;
        for (String candidate : candidates) {
            int edits = edits(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
            if (edits < fewest) {
                fewest = edits;
                best = candidate;
            }
        }
        return best;
    }

    private static int edits(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replace = diagonal + (a.charAt(i) == b.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replace, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
