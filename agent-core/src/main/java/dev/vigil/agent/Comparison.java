package dev.vigil.agent;

import dev.vigil.agent.internal.run.ConditionSpec;

/**
 * A stock condition on one number or bool. It is plain data, so a write can tell at once whether the answer has changed,
 * and most writes then disturb nothing.
 */
final class Comparison extends Condition<Object> {
    final Key key;

    final ConditionSpec.Range range;

    /** Both limits are inclusive. A bool counts as 0 or 1. */
    Comparison(Key key, String description, double min, double max) {
        super(key.name + " " + description, key);
        this.key = key;
        this.range = new ConditionSpec.Range(min, max);
    }

    @Override
    public boolean test(Facts<Object> facts) {
        if (key instanceof NumberKey number) {
            return (key.fallback != null || facts.isSet(key)) && range.admits(number.read(facts));
        }
        return range.admits(facts.get((BoolKey) key) ? 1 : 0);
    }
}
