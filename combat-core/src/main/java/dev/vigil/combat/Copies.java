package dev.vigil.combat;

import java.util.Arrays;

/** Helps immutable definitions to grow. */
final class Copies {
    private Copies() {}

    static <T> T[] with(T[] items, T last) {
        T[] more = Arrays.copyOf(items, items.length + 1);
        more[items.length] = last;
        return more;
    }
}
