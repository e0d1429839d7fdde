package dev.vigil.combat;

import java.util.Arrays;

/** So much of an attribute: a change, or a cost. */
record Amount(GameAttribute attribute, double size) {
    static Object[] settings(Amount[] amounts) {
        return Arrays.stream(amounts)
                .map(amount -> new Object[] {amount.attribute.name(), amount.size})
                .toArray();
    }
}
