package dev.vigil.agent;

import dev.vigil.agent.internal.run.ConditionSpec;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a condition's name, which is a statement, into words that complete "it needs ...". */
final class ConditionWording {
    private static final String HAS_TAG = "has tag ";
    /** What follows the key in the name of a stock condition. */
    private static final Pattern STOCK = Pattern.compile(" (?:is (.+)|(?:[<>]=?|=|within) .+|perceived)");

    private ConditionWording() {}

    /** A name whose grammar is unknown, as most of a game's own are, is quoted. */
    static String phrase(Condition<?> condition, boolean negated) {
        String name = condition.name();
        String not = negated ? "not " : "";
        Key key = condition.keys.length == 1 ? condition.keys[0] : null;
        if (key == ConditionSpec.TAGS && name.startsWith(HAS_TAG)) {
            return (negated ? "to be without " : "") + "the tag " + name.substring(HAS_TAG.length());
        }
        if (key != null && name.startsWith(key.name)) {
            Matcher stock = STOCK.matcher(name.substring(key.name.length()));
            if (stock.matches() && stock.group(1) != null) {
                return key + " " + not + "to be " + stock.group(1);
            }
            if (stock.matches() && !negated) {
                return name;
            }
        }
        return "'" + name + "'" + (negated ? " not to hold" : "");
    }

    /** The phrase, and the values that the condition's description adds to its name. */
    static <P> String withValues(Condition<P> condition, boolean negated, Facts<P> facts) {
        String described = condition.describe(facts);
        return phrase(condition, negated)
                + (described.startsWith(condition.name())
                        ? described.substring(condition.name().length())
                        : ": " + described);
    }
}
