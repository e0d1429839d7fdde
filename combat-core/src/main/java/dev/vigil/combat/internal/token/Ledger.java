package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Ticks;
import dev.vigil.combat.internal.store.DueList;
import dev.vigil.combat.internal.store.IntrusiveList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The tokens of one pool on one target, or of a world-wide pool. Every change wakes it. The world reuses the object. */
final class Ledger extends DueList.Entry {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    // Each is oldest first.
    final IntrusiveList<Claim> waiting = new IntrusiveList<>();
    final IntrusiveList<Claim> holders = new IntrusiveList<>();
    final IntrusiveList<Claim> cooling = new IntrusiveList<>();

    @Nullable
    AiActor target;
    /** The cost of everything that is reserved, committed or cooling. */
    int used;
    /** When the first of the cooling tokens is free. */
    long coolsAt = Ticks.NEVER;

    int ownCapacity = PoolState.UNSET;
    /** Whether requests may have come to cost more than the capacity. */
    boolean shrunk;

    private @Nullable PoolState pool;

    void assign(PoolState of, @Nullable AiActor on) {
        pool = of;
        target = on;
        ownCapacity = PoolState.UNSET;
        shrunk = false;
    }

    PoolState pool() {
        return Objects.requireNonNull(pool);
    }

    int capacity() {
        return ownCapacity == PoolState.UNSET ? pool().capacity() : ownCapacity;
    }

    /** Below 0 while a lowered capacity drains. */
    int free() {
        return capacity() - used;
    }

    void resized() {
        shrunk = true;
        wake();
    }

    /** Files a new claim by its state. A request goes ahead of those that asked later, as it may have kept its waiting time. */
    void add(Claim claim) {
        claim.ledger = this;
        if (claim.state == Claim.State.WAITING) {
            Claim earlier = waiting.last();
            while (earlier != null && earlier.askedAt > claim.askedAt) {
                earlier = earlier.previous();
            }
            waiting.insertAfter(earlier, claim);
        } else {
            used += claim.cost;
            (claim.isHeld() ? holders : cooling).add(claim);
            noteCooling();
        }
    }

    void noteCooling() {
        Claim first = cooling.first();
        coolsAt = first == null ? Ticks.NEVER : Ticks.after(first.since, pool().rules.cooldown);
    }

    /** A number that differs once a token has changed hands, been committed or cooled, or the capacity has changed. */
    long standing() {
        long hash = 31L * capacity() + used;
        for (Claim holder = holders.first(); holder != null; holder = holder.next()) {
            hash = (hash * MIX + holder.actor().id()) * MIX + (holder.state == Claim.State.COMMITTED ? 2 : 1);
        }
        return hash;
    }

    boolean isBlank() {
        return used == 0 && waiting.isEmpty() && ownCapacity == PoolState.UNSET;
    }
}
