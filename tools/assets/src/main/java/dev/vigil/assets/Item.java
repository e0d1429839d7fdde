package dev.vigil.assets;

import java.util.List;
import java.util.Map;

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

    record Items(Location at, List<Item> items) implements Item {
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
