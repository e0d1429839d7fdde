package dev.vigil.combat;

import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.internal.util.Interner;
import dev.vigil.agent.internal.util.Require;

/**
 * A quantity that fighters have, from 0 to a maximum. Attributes are matched by name: keep each in a constant.
 *
 * <p>{@link Combat} copies it to two keys on the fighter's board, so a condition on it wakes a sleeping behavior. Writing
 * to those keys does not change the attribute.
 */
public final class GameAttribute {
    private static final Interner<GameAttribute> ALL = new Interner<>(GameAttribute::new);

    /** A fighter dies when it reaches 0. */
    public static final GameAttribute HEALTH = of("health");

    /** What is left of it after a hit decides the {@link Reaction}. */
    public static final GameAttribute POISE = of("poise");

    private final String name;
    private final DoubleKey value;
    private final DoubleKey fraction;

    private GameAttribute(String name) {
        this.name = name;
        value = Key.number("combat." + name);
        fraction = Key.number("combat." + name + ".fraction");
    }

    /** One of the game's own, such as stamina. Give it to fighters with {@link Fighter#attribute}. */
    public static GameAttribute of(String name) {
        return ALL.get(Require.name("an attribute's name", name));
    }

    public String name() {
        return name;
    }

    /** The key that holds the present value. */
    public DoubleKey value() {
        return value;
    }

    /** The key that holds the value divided by the maximum. */
    public DoubleKey fraction() {
        return fraction;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof GameAttribute attribute && name.equals(attribute.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
