package dev.vigil.assets;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds numbers such as 2,5, which YAML splits in two between brackets and braces. */
final class DecimalCommas {
    private static final Pattern WHOLE_PART = Pattern.compile("(?<![\\w.])\\d++$");

    private DecimalCommas() {}

    /** The two as one text, if the comma between them could be a decimal one. */
    static Item.@Nullable Text join(Item before, Item after) {
        if (before instanceof Item.Text whole
                && after instanceof Item.Text fraction
                && whole.abuts(fraction)
                && whole.text().length() + fraction.text().length() < Limits.TEXT_LENGTH
                && fraction.text().matches("\\d++(?!\\.\\d).*")
                && WHOLE_PART.matcher(whole.text()).find()) {
            return new Item.Text(whole.at(), whole.text() + "," + fraction.text(), true);
        }
        return null;
    }

    /** The first such pair in a list that has a space after another comma. {@code [1,2,3]} has none. */
    static Item.@Nullable Text among(List<Item> items) {
        Item.Text first = null;
        boolean spaced = false;
        for (int i = 1; i < items.size(); i++) {
            first = first != null ? first : join(items.get(i - 1), items.get(i));
            spaced |= items.get(i - 1) instanceof Item.Text before
                    && items.get(i) instanceof Item.Text after
                    && ((before.verbatim() && after.verbatim() && !before.abuts(after))
                            || after.text().contains(" "));
        }
        return spaced ? first : null;
    }
}
