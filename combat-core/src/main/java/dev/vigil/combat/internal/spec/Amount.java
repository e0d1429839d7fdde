package dev.vigil.combat.internal.spec;

import dev.vigil.combat.GameAttribute;
import java.util.Arrays;

/** So much of an attribute: a change, or a cost. */
public record Amount(GameAttribute attribute, double size) {
    static Object[] settings(Amount[] amounts) {
        return Arrays.stream(amounts)
                .map(amount -> new Object[] {amount.attribute.name(), amount.size})
                .toArray();
    }
}
