package dev.vigil.agent;

import java.lang.ref.WeakReference;

/** Tells whether anything still holds an object. */
final class Garbage {
    private Garbage() {}

    static boolean isCollected(WeakReference<?> reference) {
        for (int tries = 0; tries < 10 && reference.get() != null; tries++) {
            System.gc();
        }
        return reference.get() == null;
    }
}
