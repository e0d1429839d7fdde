package dev.vigil.assets.internal.parse;

import dev.vigil.assets.internal.diagnostic.Typography;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ends a message about a number that was written as in prose: with a unit, or with a decimal comma. */
public final class NumberHints {
    private static final String NO_COMMAS = "; write decimals with a point, and no commas";
    private static final Pattern COMMA = Pattern.compile("([-+]?\\d++),(\\d++)");
    private static final Pattern GROUPED = Pattern.compile("[-+]?\\d{1,3}(?:[ ,.'’]\\d{3})++(?:[.,]\\d++)?");
    private static final Pattern UNIT = Pattern.compile("([-+]?(?:\\d*+\\.)?\\d++) ?([°º˚%\\p{L}][\\p{L}/²]*+\\.?)");
    private static final Pattern SEVERAL = Pattern.compile("[-+]?[\\d.]++(?:;\\s*+|\\s++)[-+]?\\d");
    private static final Pattern RANGE = Pattern.compile("[\\d.]++ ?[-–—] ?\\d");

    private NumberHints() {}

    /** For a text that stands where a number belongs. It is empty if nothing is known. */
    public static String of(String text) {
        Matcher comma = COMMA.matcher(text);
        if (GROUPED.matcher(text).matches() && !text.matches("[-+]?\\d++\\.\\d++")) {
            return comma.matches() ? NO_COMMAS : "; write decimals with a point, and nothing between the thousands";
        }
        if (comma.lookingAt()) {
            return NO_COMMAS + ": " + comma.group(1) + "." + comma.group(2);
        }
        if (SEVERAL.matcher(text).lookingAt()) {
            return "; write decimals with a point, and a comma between the numbers of a list";
        }
        if (RANGE.matcher(text).lookingAt()) {
            return "; write one number here, not a range";
        }
        Matcher unit = UNIT.matcher(text);
        return unit.matches() ? withoutUnit(unit.group(1), unit.group(2)) : "";
    }

    private static String withoutUnit(String number, String unit) {
        String alone = "; leave out the unit '" + unit + "'";
        return switch (unit) {
            case "°", "º", "˚", "deg", "degrees", "s", "sec", "secs", "second", "seconds" ->
                alone + ", and write " + number;
            case "%" -> alone + ": a share goes from 0 to 1, so 50% is 0.5";
            default -> alone + ": times are in seconds, and distances in the world's units";
        };
    }

    /** For a whole number that stands where a name belongs, as the 5 does in {@code [wait: 1,5]}. */
    public static String ofStray(String word) {
        return word.matches("\\d++")
                ? "; if it belongs to the number before it, write decimals with a point, and no commas"
                : "";
    }

    /** For a list of numbers that does not fit its place. */
    public static String ofList(YamlValue item) {
        if (!(item instanceof YamlValue.Items list)) {
            return "";
        }
        YamlValue.Text comma = list.decimalComma();
        if (comma != null) {
            return of(comma.text());
        }
        if (list.items().size() == 1 && list.items().get(0) instanceof YamlValue.Text only) {
            String pasted = Typography.hint(only.text());
            return pasted.isEmpty() ? of(only.text()) : pasted;
        }
        return "";
    }
}
