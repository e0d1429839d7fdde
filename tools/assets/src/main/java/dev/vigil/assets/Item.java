package dev.vigil.assets;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value as it was written. A scalar stays text: what it means depends on what is expected in its place. */
sealed interface Item {
    Location at();

    /** How a message speaks of it. */
    String describe();

    /** A scalar. If it is verbatim, it stands on one line from {@code at} on, so that a part of it can be pointed at. */
    record Text(Location at, String text, boolean verbatim) implements Item {
        @Override
        public String describe() {
            return Names.quote(text);
        }

        /** Whether the other starts right after a comma that follows this, with no space on either side. */
        boolean abuts(Text next) {
            return verbatim
                    && next.verbatim
                    && next.at.line() == at.line()
                    && next.at.column() == at.column() + text.codePointCount(0, text.length()) + 1;
        }

        Text part(int from, int to) {
            Location start =
                    verbatim ? new Location(at.file(), at.line(), at.column() + text.codePointCount(0, from)) : at;
            return new Text(start, text.substring(from, to), verbatim);
        }
    }

    record Nothing(Location at) implements Item {
        @Override
        public String describe() {
            return "nothing";
        }
    }

    /**
     * A list.
     *
     * @param decimalComma two items that may be one number, as in {@code [2,5, 4]}, where only some commas have a space
     */
    record Items(Location at, List<Item> items, @Nullable Text decimalComma) implements Item {
        @Override
        public String describe() {
            return "a list";
        }
    }

    record Fields(Location at, Map<String, Field> byName) implements Item {
        @Override
        public String describe() {
            return "a mapping";
        }
    }

    record Field(Location at, String name, Item value) {}
}
