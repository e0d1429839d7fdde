package dev.vigil.assets.internal.parse;

import dev.vigil.assets.internal.diagnostic.FileLocation;
import dev.vigil.assets.internal.diagnostic.NameHints;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A value as it was written. A scalar stays text: what it means depends on what is expected in its place. */
public sealed interface YamlValue {
    FileLocation at();

    /** How a message speaks of it. */
    String describe();

    /** A scalar. If it is verbatim, it stands on one line from {@code at} on, so that a part of it can be pointed at. */
    record Text(FileLocation at, String text, boolean verbatim) implements YamlValue {
        @Override
        public String describe() {
            return NameHints.quote(text);
        }

        /** Whether the other starts right after a comma that follows this, with no space on either side. */
        boolean abuts(Text next) {
            return verbatim
                    && next.verbatim
                    && next.at.line() == at.line()
                    && next.at.column() == at.column() + text.codePointCount(0, text.length()) + 1;
        }

        public Text part(int from, int to) {
            FileLocation start =
                    verbatim ? new FileLocation(at.file(), at.line(), at.column() + text.codePointCount(0, from)) : at;
            return new Text(start, text.substring(from, to), verbatim);
        }
    }

    record Nothing(FileLocation at) implements YamlValue {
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
    record Items(
            FileLocation at,
            List<YamlValue> items,
            @Nullable Text decimalComma) implements YamlValue {
        @Override
        public String describe() {
            return "a list";
        }
    }

    record Fields(FileLocation at, Map<String, Field> byName) implements YamlValue {
        @Override
        public String describe() {
            return "a mapping";
        }
    }

    record Field(FileLocation at, String name, YamlValue value) {}
}
