package dev.vigil.assets.internal.diagnostic;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How messages speak of names, and which name a typo was meant to be. */
public final class NameHints {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 12;
    private static final int MOST_EDITS = 3;
    private static final int SHORTEST_STEM = 3;
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_-]*");
    private static final List<String> RESERVED = Arrays.asList("and", "or", "not", "is", "AND", "OR", "NOT");

    /** What people who know other formats write, and the words that they may be after. */
    private static final String[][] HABITS = {
        {"if", "when"}, {"if", "onlyIf"}, {"if", "enterIf"}, {"do", "run"}, {"then", "run"}, {"to", "goTo"}
    };

    public static final String RULE = "a name is words of letters, digits, _ and -, starts with a letter, has at most "
            + FileLimits.NAME_LENGTH + " characters, and leaves out the words and, or, not, is";

    private NameHints() {}

    /** Whether a condition could use this name without quotes. */
    public static boolean isValid(String name) {
        return name.length() <= FileLimits.NAME_LENGTH
                && !name.endsWith(" ")
                && !name.contains("  ")
                && !name.startsWith(" ")
                && WORD.matcher(name.replace(' ', '_')).matches()
                && Collections.disjoint(Arrays.asList(name.split(" ", -1)), RESERVED);
    }

    public static String require(String name) {
        if (!isValid(name)) {
            throw new IllegalArgumentException(quote(name) + " cannot be used in files: " + RULE);
        }
        return name;
    }

    public static String quote(String text) {
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + "'";
    }

    public static String withArticle(String noun) {
        return ("aeio".indexOf(noun.charAt(0)) >= 0 ? "an " : "a ") + noun;
    }

    /** LOWER_PRIORITY becomes lowerPriority. */
    public static String of(Enum<?> constant) {
        StringBuilder name = new StringBuilder();
        for (String word : constant.name().toLowerCase(Locale.ROOT).split("_", -1)) {
            boolean asItIs = name.length() == 0 || word.isEmpty();
            name.append(asItIs ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1));
        }
        return name.toString();
    }

    public static boolean isControl(int c) {
        return Character.isISOControl(c) || c == 0x2028 || c == 0x2029;
    }

    /** Escapes what could break a line, drive a terminal, or not be seen. */
    public static String oneLine(String text) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean escaped = isControl(c) || Invisibles.hasNoWidth(c);
            line.append(escaped ? String.format(Locale.ROOT, "\\u%04x", (int) c) : String.valueOf(c));
        }
        return line.toString();
    }

    /** Ends a message with a pasted sign that spoils the name, or the nearest valid name, or all of them if they are few. */
    public static String hint(String typo, Collection<String> valid) {
        String nearest = nearest(typo, valid);
        String pasted = Typography.hint(typo);
        if (!pasted.isEmpty() && (nearest == null || !pasted.equals(Typography.hint(nearest)))) {
            return pasted;
        }
        if (nearest != null) {
            return "; did you mean " + quote(nearest) + "?";
        }
        return valid.isEmpty() || valid.size() > MOST_LISTED ? "" : "; choose from: " + String.join(", ", valid);
    }

    public static @Nullable String nearest(String typo, Collection<String> valid) {
        String nearest = null;
        int limit = Math.min(MOST_EDITS, Math.max(1, typo.length() / 3));
        for (String name : valid) {
            int edits = edits(typo.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT), limit);
            if (edits <= limit) {
                nearest = name;
                limit = edits - 1;
            }
        }
        return nearest != null ? nearest : meant(typo, valid);
    }

    /** The word for a habit, or the only name that starts like this, as fovDegrees does like fov. */
    private static @Nullable String meant(String written, Collection<String> valid) {
        for (String[] habit : HABITS) {
            if (habit[0].equals(written) && valid.contains(habit[1])) {
                return habit[1];
            }
        }
        String[] longer =
                valid.stream().filter(name -> name.startsWith(written)).toArray(String[]::new);
        return longer.length == 1 && written.length() >= SHORTEST_STEM ? longer[0] : null;
    }

    /** Insertions, deletions, changes and swaps of neighbours; anything above the limit if more are needed. */
    private static int edits(String a, String b, int limit) {
        int same = 0;
        while (same < a.length() && same < b.length() && a.charAt(same) == b.charAt(same)) {
            same++;
        }
        if (same == a.length() || same == b.length()) {
            return Math.abs(a.length() - b.length());
        }
        if (limit <= 0 || Math.abs(a.length() - b.length()) > limit) {
            return MOST_EDITS + 1;
        }
        String restOfA = a.substring(same + 1);
        String restOfB = b.substring(same + 1);
        int best = edits(restOfA, restOfB, limit - 1);
        best = Math.min(best, edits(a.substring(same), restOfB, limit - 1));
        best = Math.min(best, edits(restOfA, b.substring(same), limit - 1));
        if (restOfA.indexOf(b.charAt(same)) == 0 && restOfB.indexOf(a.charAt(same)) == 0) {
            best = Math.min(best, edits(restOfA.substring(1), restOfB.substring(1), limit - 1));
        }
        return best + 1;
    }
}
