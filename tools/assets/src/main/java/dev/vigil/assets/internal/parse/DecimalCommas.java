package dev.vigil.assets.internal.parse;

import dev.vigil.assets.internal.diagnostic.FileLimits;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds numbers such as 2,5, which YAML splits in two between brackets and braces. */
final class DecimalCommas {
    private static final Pattern WHOLE_PART = Pattern.compile("(?<![\\w.])\\d++$");

    private DecimalCommas() {}

    /** The two as one text, if the comma between them could be a decimal one. */
    static YamlValue.@Nullable Text join(YamlValue before, YamlValue after) {
        if (before instanceof YamlValue.Text whole
                && after instanceof YamlValue.Text fraction
                && whole.abuts(fraction)
                && whole.text().length() + fraction.text().length() < FileLimits.TEXT_LENGTH
                && fraction.text().matches("\\d++(?!\\.\\d).*")
                && WHOLE_PART.matcher(whole.text()).find()) {
            return new YamlValue.Text(whole.at(), whole.text() + "," + fraction.text(), true);
        }
        return null;
    }

    /** The first such pair in a list that has a space after another comma. {@code [1,2,3]} has none. */
    static YamlValue.@Nullable Text among(List<YamlValue> items) {
        YamlValue.Text first = null;
        boolean spaced = false;
        for (int i = 1; i < items.size(); i++) {
            first = first != null ? first : join(items.get(i - 1), items.get(i));
            spaced |= items.get(i - 1) instanceof YamlValue.Text before
                    && items.get(i) instanceof YamlValue.Text after
                    && ((before.verbatim() && after.verbatim() && !before.abuts(after))
                            || after.text().contains(" "));
        }
        return spaced ? first : null;
    }
}
