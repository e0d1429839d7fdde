package dev.vigil.agent.internal.board;

import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Text;
import org.jspecify.annotations.Nullable;

/**
 * What a key is, apart from its identity.
 *
 * @param name interned
 * @param fallback the default, if there is one
 * @param fallbackWord the default of a bool, int or double key, as it is stored
 */
public record KeySpec(
        String name,
        KeyKind kind,
        Class<?> type,
        boolean shared,
        @Nullable Object fallback,
        long fallbackWord) {
    public static KeySpec of(String name, KeyKind kind, Class<?> type, boolean shared, @Nullable Object fallback) {
        long word = fallback instanceof Double number
                ? Double.doubleToLongBits(number)
                : fallback instanceof Integer whole ? whole : Boolean.TRUE.equals(fallback) ? 1 : 0;
        return new KeySpec(name, kind, type, shared, fallback, word);
    }

    public static int hashOf(String name) {
        return (int) Hashing.mix(name.hashCode());
    }

    public boolean holdsSameAs(KeySpec other) {
        return kind == other.kind && type == other.type;
    }

    public String describeType() {
        return (shared ? "shared " : "")
                + (kind == KeyKind.ENUM || kind == KeyKind.OBJECT ? type.getName() : Text.words(kind));
    }
}
