package dev.vigil.query.internal.plan;

import dev.vigil.query.QueryTest;
import dev.vigil.utility.Curve;
import org.jspecify.annotations.Nullable;

/** How a test's values are judged. Either limit may be infinite. Without stated bounds, {@code low} and {@code high} are NaN. */
public record TestSettings(
        double min,
        double max,
        boolean any,
        QueryTest.Combine combine,
        double low,
        double high,
        @Nullable Curve curve) {
    public boolean hasLimits() {
        return min != Double.NEGATIVE_INFINITY || max != Double.POSITIVE_INFINITY;
    }
}
