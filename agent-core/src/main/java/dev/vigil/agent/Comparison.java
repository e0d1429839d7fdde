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

    /** The answer for a board that has a value in the key's column. */
    boolean holdsFor(Board board, Column column) {
        long word = board.word(column);
        return admits(column.kind == Key.Kind.DOUBLE ? Double.longBitsToDouble(word) : (double) word);
    }

    @SuppressWarnings("ShortCircuitBoolean") // The answer cannot be predicted, so it should not be a branch.
    private boolean admits(double value) {
        return value >= min & value <= max;
    }
}
