package dev.vigil.assets.internal.type;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A JSON Schema that is being written, as values describe themselves to it. JSON is held as maps, lists and scalars. */
public interface JsonSchema {
    /** Refers to a kind, which it defines if it has not yet. */
    Map<String, Object> reference(KindSpec<?> kind);

    /** Any text, with the game's keys offered. */
    Map<String, Object> keyName();

    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return object;
    }

    static Map<String, Object> anyOf(Object... forms) {
        return object("anyOf", Arrays.asList(forms));
    }

    static Map<String, Object> listOf(Object each) {
        return object("type", "array", "items", each);
    }

    /** A number without a needless fraction, or anything else as it is. */
    static String plain(Object scalar) {
        if (scalar instanceof Double number && Double.isFinite(number)) {
            return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
        }
        return scalar.toString();
    }
}
