package dev.vigil.perception;

import org.jspecify.annotations.Nullable;

/** The pairs that are not in use, shared by all observers so that one's crowd reuses what another's has left. */
final class Pairs {
    private @Nullable Pair free;
    private int made;

    Pair take(int body) {
        while (free == null) {
            for (int count = Math.max(16, made / 2); count > 0; count--, made++) {
                give(new Pair());
            }
        }
        Pair pair = free;
        free = pair.next;
        pair.reset(body);
        return pair;
    }

    void give(Pair pair) {
        pair.next = free;
        free = pair;
    }
}
