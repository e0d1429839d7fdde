package dev.vigil.combat.token;

import org.jspecify.annotations.Nullable;

/** A {@link TokenPool} in one world. */
final class Pool {
    /** No capacity has been set at run time. */
    static final int UNSET = -1;

    final TokenPool rules;
    final int index;

    /** The one ledger of a world-wide pool. */
    @Nullable
    Ledger shared;

    int capacity = UNSET;

    Pool(TokenPool rules, int index) {
        this.rules = rules;
        this.index = index;
    }

    int capacity() {
        return capacity == UNSET ? rules.capacity : capacity;
    }
}
