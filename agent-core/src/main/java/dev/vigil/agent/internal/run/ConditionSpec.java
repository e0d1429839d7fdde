package dev.vigil.agent.internal.run;

import dev.vigil.agent.Key;
import dev.vigil.agent.Ticks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When a condition has to be looked at.
 *
 * @param pollInterval ticks between polls: 0 for every think, and {@link Ticks#NEVER} if it is pure
 * @param range for a stock comparison of its one key, the values for which it holds
 */
public record ConditionSpec(
        List<Key> keys, long pollInterval, @Nullable Range range) {
    /** Stands for the actor's tags among a condition's keys. It never has a value. */
    public static final Key TAGS = Key.bool("$tags");

    /** Both limits are inclusive. A bool counts as 0 or 1. */
    public record Range(double min, double max) {
        @SuppressWarnings("ShortCircuitBoolean") // The answer cannot be predicted, so it should not be a branch.
        public boolean admits(double value) {
            return value >= min & value <= max;
        }
    }
}
