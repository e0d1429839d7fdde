package dev.vigil.agent;

import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.run.ConditionSpec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.world.World;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * A yes-or-no question with a name. It must change nothing. It is either pure over the keys that it declares, and looked
 * at only when they change, or polled, which keeps the agent awake. Keys make their own: {@code TARGET.isSet()}. {@link
 * Conditions} has the other stock ones.
 */
public abstract class Condition<P> {
    private final String name;
    final Key[] keys;
    /** Ticks between polls: 0 for every think, and {@link Ticks#NEVER} if it is pure. */
    final long pollInterval;

    /** @param keys every key that the answer depends on, if it depends on nothing else; none to be polled on each think */
    protected Condition(String name, Key... keys) {
        this(name, keys.clone(), keys.length == 0 ? 0 : Ticks.NEVER);
    }

    Condition(String name, Key[] keys, long pollInterval) {
        this.name = Require.name("a condition's name", name);
        this.keys = keys;
        this.pollInterval = pollInterval;
    }

    /** A condition that is polled on each think; {@link Conditions#every} polls it less often. */
    public static <P> Condition<P> of(String name, Predicate<Facts<P>> test) {
        return unchecked(name, test);
    }

    /** A condition whose answer depends on these keys and on nothing else. Reading another key is an error. */
    public static <P> Condition<P> overKeys(String name, Predicate<Facts<P>> test, Key... keys) {
        Require.notNull("test", test);
        Key[] declared = keys.clone();
        return keys.length == 0
                ? of(name, test)
                : madeOf(name, test, facts -> ((World) facts.world()).declaredFacts.test(test, facts, declared), keys);
    }

    static <P> Condition<P> unchecked(String name, Predicate<Facts<P>> test, Key... keys) {
        return madeOf(name, test, test, keys);
    }

    /** @param code what the game wrote */
    private static <P> Condition<P> madeOf(String name, Object code, Predicate<Facts<P>> test, Key[] keys) {
        Require.notNull("test", test);
        return new Condition<P>(name, keys) {
            @Override
            Object parts() {
                return code;
            }

            @Override
            public boolean test(Facts<P> facts) {
                return test.test(facts);
            }
        };
    }

    public abstract boolean test(Facts<P> facts);

    public final String name() {
        return name;
    }

    /** The name and the values that decide it, such as {@code health < 0.3 (health is 0.8)}. */
    public String describe(Facts<P> facts) {
        StringJoiner values = new StringJoiner(", ", name + " (", ")").setEmptyValue(name);
        for (Key key : keys) {
            if (key != ConditionSpec.TAGS) {
                values.add(key + " is " + valueOf(key, facts));
            }
        }
        return values.toString();
    }

    private static String valueOf(Key key, Facts<?> facts) {
        Object fallback = key.fallback;
        return fallback == null || facts.isSet(key) ? facts.describe(key) : Board.textOf(fallback) + " by default";
    }

    /** Whether it is, or is built on, {@link Conditions#chance}. */
    boolean rolls() {
        return false;
    }

    /** For a {@link SettingsDigest}. A stock condition has its numbers in its name. */
    final Object[] settings() {
        return new Object[] {name, pollInterval, keys, parts()};
    }

    /** The conditions or the code that it is made of. */
    Object parts() {
        return getClass();
    }

    /** See {@link Check#describeNeed}. */
    String describeNeed(Facts<P> facts) {
        return ConditionWording.withValues(this, false, facts);
    }

    /** Whether it is known to hold only while the actor has this tag, or one below it. */
    boolean needsTag(GameTag tag) {
        return false;
    }

    @Override
    public String toString() {
        return name;
    }
}
