package dev.vigil.inspector;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The texts of one block, each stored once. */
final class Texts {
    /** A longer text is cut, as when a key holds a large collection. */
    static final int MAX_LENGTH = 2000;

    private static final char OPEN = 1;
    private static final char CLOSE = 2;

    final List<String> all = new ArrayList<>();

    private final Map<String, Integer> indexes = new HashMap<>();
    private long characters;

    /** What stands for a time that runs, so that the text stays the same. */
    static String runningTime(double time, boolean until) {
        return OPEN
                + (until ? "-" : "+")
                + BigDecimal.valueOf(Math.round(time * 1e6), 6)
                        .stripTrailingZeros()
                        .toPlainString()
                + CLOSE;
    }

    static String clip(String text) {
        if (text.length() <= MAX_LENGTH) {
            return text;
        }
        int open = text.lastIndexOf(OPEN, MAX_LENGTH - 1);
        int end = open > text.lastIndexOf(CLOSE, MAX_LENGTH - 1) ? open : MAX_LENGTH;
        return text.substring(0, end > 0 && Character.isHighSurrogate(text.charAt(end - 1)) ? end - 1 : end) + "...";
    }

    Integer index(String whole) {
        String text = clip(whole);
        Integer index = indexes.get(text);
        if (index == null) {
            index = all.size();
            indexes.put(text, index);
            all.add(text);
            characters += text.length();
        }
        return index;
    }

    long weight() {
        return characters + 100L * all.size();
    }
}
