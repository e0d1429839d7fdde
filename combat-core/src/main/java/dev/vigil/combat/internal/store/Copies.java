package dev.vigil.combat.internal.store;

import java.util.Arrays;

/** Helps immutable definitions to grow. */
public final class Copies {
    private Copies() {}

    public static <T> T[] with(T[] items, T last) {
        T[] more = Arrays.copyOf(items, items.length + 1);
        more[items.length] = last;
        return more;
    }
}
