package dev.vigil.combat.internal.token;

import dev.vigil.combat.internal.store.SlotMap;
import dev.vigil.combat.token.TokenPool;
import org.jspecify.annotations.Nullable;

/** A {@link TokenPool} in one world. */
public final class PoolState {
    /** No capacity has been set at run time. */
    static final int UNSET = -1;

    public final PoolSpec rules;

    final int index;
    /** The ledgers of a per-target pool. */
    final SlotMap<Ledger> byTarget = new SlotMap<>();
    /** The one ledger of a world-wide pool. */
    @Nullable
    Ledger shared;

    int capacity = UNSET;

    PoolState(PoolSpec rules, int index) {
        this.rules = rules;
        this.index = index;
    }

    int capacity() {
        return capacity == UNSET ? rules.capacity : capacity;
    }
}
