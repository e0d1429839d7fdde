package dev.vigil.agent.internal.board;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Vec;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Turns a saved value into one for a key whose type may have changed since. */
final class KeyConversion {
    private KeyConversion() {}

    /** The value as the key's board holds it, or null if it cannot be had without loss. */
    static @Nullable Object convert(Object value, KeyKind savedAs, KeySpec key) {
        return switch (key.kind()) {
            case BOOL -> value instanceof Boolean ? value : null;
            case INT -> number(value, Integer.class);
            case DOUBLE -> number(value, Double.class);
            case POINT -> value instanceof Vec ? value : null;
            case ACTOR -> value instanceof AiActor actor && !actor.isRemoved() ? value : null;
            case STRING -> text(value);
            case ENUM -> constant(text(value), key.type());
            // Of an enum only the name was saved, which is not the object that the key had.
            case OBJECT ->
                savedAs == KeyKind.ENUM ? null : key.type().isInstance(value) ? value : number(value, key.type());
        };
    }

    private static @Nullable String text(Object value) {
        return value instanceof Enum<?> constant ? constant.name() : value instanceof String text ? text : null;
    }

    private static @Nullable Object constant(@Nullable String name, Class<?> type) {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        return null;
    }

    private static @Nullable Object number(Object value, Class<?> type) {
        if (type.isInstance(value)) {
            return value;
        }
        if (!(value instanceof Integer || value instanceof Long || value instanceof Float || value instanceof Double)) {
            return null;
        }
        Number saved = (Number) value;
        for (Number other :
                new Number[] {saved.intValue(), saved.longValue(), saved.floatValue(), saved.doubleValue()}) {
            if (type.isInstance(other)) {
                return isSame(saved, other) ? other : null;
            }
        }
        return null;
    }

    private static boolean isSame(Number a, Number b) {
        if (!Double.isFinite(a.doubleValue()) || !Double.isFinite(b.doubleValue())) {
            return Double.compare(a.doubleValue(), b.doubleValue()) == 0;
        }
        return exact(a).compareTo(exact(b)) == 0;
    }

    private static BigDecimal exact(Number number) {
        return number instanceof Long whole ? BigDecimal.valueOf(whole) : new BigDecimal(number.doubleValue());
    }
}
