package dev.vigil.agent;

/**
 * A stock condition on one number or bool. It is plain data, so a write can tell at once whether the answer has changed,
 * and most writes then disturb nothing.
 */
final class Comparison extends Condition<Object> {
    final Key key;

    private final double min;
    private final double max;

    /** Both limits are inclusive. A bool counts as 0 or 1. */
    Comparison(Key key, String description, double min, double max) {
        super(key.name + " " + description, key);
        this.key = key;
        this.min = min;
        this.max = max;
    }

    @Override
    public boolean test(Facts<Object> facts) {
        if (key instanceof NumberKey number) {
            return (key.fallback != null || facts.isSet(key)) && admits(number.read(facts));
        }
        return admits(facts.get((BoolKey) key) ? 1 : 0);
    }

    @SuppressWarnings("ShortCircuitBoolean") // The answer cannot be predicted, so it should not be a branch.
    boolean admits(double value) {
        return value >= min & value <= max;
    }
}
