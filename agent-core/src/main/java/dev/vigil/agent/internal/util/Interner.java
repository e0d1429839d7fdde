package dev.vigil.agent.internal.util;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;

/**
 * Gives one object for each name, so that named values can be compared with {@code ==}. It keeps nothing alive: an object
 * that nobody else holds is made anew when it is next asked for, which nobody can notice. It is safe for any thread.
 */
public final class Interner<T> {
    private final Map<String, WeakReference<T>> byName = new WeakHashMap<>();
    private final Function<String, T> make;

    /** @param make its result must hold the very string that it is given, which keeps the entry in the table */
    public Interner(Function<String, T> make) {
        this.make = make;
    }

    public synchronized T get(String name) {
        WeakReference<T> known = byName.get(name);
        T value = known == null ? null : known.get();
        if (value == null) {
            value = make.apply(name);
            // A put alone would leave the former string as the key.
            byName.remove(name);
            byName.put(name, new WeakReference<>(value));
        }
        return value;
    }
}
