package dev.vigil.utility;

import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/** What one consideration gave, in an {@link ActionScore}. Immutable. */
public final class ScoreFactor {
    private final String name;
    private final double raw;
    private final double curved;
    private final double counted;
    private final @Nullable String fault;

    ScoreFactor(String name, double raw, double curved, double counted, @Nullable String fault) {
        this.name = name;
        this.raw = raw;
        this.curved = curved;
        this.counted = counted;
        this.fault = fault;
    }

    /** The consideration's name. */
    public String name() {
        return name;
    }

    /** Before the curve, from 0 to 1; 0 if it was NaN or threw. */
    public double raw() {
        return raw;
    }

    /** After the curve, from 0 to 1. */
    public double curved() {
        return curved;
    }

    /** What the score was multiplied by: the curved value after any compensation. */
    public double counted() {
        return counted;
    }

    /** Such as {@code ammo 0.5 -> 0.71}. A step that changes nothing is left out. */
    @Override
    public String toString() {
        if (fault != null) {
            return name + " " + fault;
        }
        return name + " " + number(raw) + (number(curved).equals(number(raw)) ? "" : " -> " + number(curved))
                + (number(counted).equals(number(curved)) ? "" : " (counts " + number(counted) + ")");
    }

    /** Never "0" for what is above it, since only 0 vetoes. */
    static String number(double value) {
        return value > 0 && value < 0.005 ? "<0.01" : Text.number(value);
    }
}
