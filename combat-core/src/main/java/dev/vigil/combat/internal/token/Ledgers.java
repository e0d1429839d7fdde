package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SystemSetup;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.combat.internal.store.DueList;
import dev.vigil.combat.internal.store.Recycler;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A world's pools, and their open ledgers. A ledger is open while it has a claim, or a capacity of its own. */
public final class Ledgers {
    final PoolState[] pools;
    /** In the order in which they opened, which is that in which they are settled. */
    final DueList<Ledger> open = new DueList<>();

    private final Recycler<Ledger> spare = new Recycler<>(Ledger::new, ledger -> ledger.target = null);

    public Ledgers(List<PoolSpec> rules) {
        pools = new PoolState[Require.atLeast("the number of token pools", rules.size(), 1)];
        Set<GameTag> tags = new HashSet<>();
        for (int i = 0; i < pools.length; i++) {
            pools[i] = new PoolState(rules.get(i), i);
            if (!tags.add(rules.get(i).tag)) {
                throw new IllegalArgumentException("token pool '" + rules.get(i).tag + "' is given twice");
            }
        }
    }

    @Nullable
    PoolState findPool(GameTag tag) {
        for (PoolState pool : pools) {
            if (pool.rules.tag.equals(tag)) {
                return pool;
            }
        }
        return null;
    }

    public PoolState pool(GameTag tag) {
        PoolState pool = findPool(Require.notNull("pool", tag));
        if (pool == null) {
            StringJoiner known = new StringJoiner(", ");
            Arrays.stream(pools).forEach(other -> known.add(other.rules.tag.name()));
            throw new IllegalArgumentException(
                    "there is no token pool '" + tag + "': use one of " + known + ", or pass it to Tokens.of");
        }
        return pool;
    }

    /** How many are open. */
    public int size() {
        return open.size();
    }

    /** Null unless it is open. A world-wide pool ignores the target. */
    @Nullable
    Ledger find(PoolState pool, @Nullable AiActor target) {
        return !pool.rules.perTarget ? pool.shared : target == null ? null : pool.byTarget.get(target);
    }

    /** The ledger, opened if need be, and due to be settled. */
    Ledger open(PoolState pool, @Nullable AiActor target) {
        Ledger ledger = find(pool, target);
        if (ledger == null) {
            ledger = spare.take();
            ledger.assign(pool, pool.rules.perTarget ? Objects.requireNonNull(target) : null);
            open.add(ledger);
            file(pool, ledger.target, ledger);
        }
        ledger.wake();
        return ledger;
    }

    /** For a ledger with no claims. */
    void close(Ledger ledger) {
        open.remove(ledger);
        file(ledger.pool(), ledger.target, null);
        spare.giveBack(ledger);
    }

    private static void file(PoolState pool, @Nullable AiActor target, @Nullable Ledger ledger) {
        if (target == null) {
            pool.shared = ledger;
        } else {
            pool.byTarget.put(target, ledger);
        }
    }

    public int inUse(PoolState pool, @Nullable AiActor target) {
        Ledger ledger = find(pool, target);
        return ledger == null ? 0 : ledger.used;
    }

    public int capacity(PoolState pool, @Nullable AiActor target) {
        Ledger ledger = find(pool, target);
        return ledger == null ? pool.capacity() : ledger.capacity();
    }

    public void setCapacity(PoolState pool, int capacity) {
        if (capacity != pool.capacity) {
            pool.capacity = capacity;
            for (int place = 0; place < open.end(); place++) {
                Ledger ledger = open.find(place);
                if (ledger != null) {
                    ledger.resized();
                }
            }
        }
    }

    /** Gives one ledger a capacity of its own. */
    public void setCapacity(PoolState pool, @Nullable AiActor target, int capacity) {
        Ledger ledger = open(pool, target);
        ledger.ownCapacity = capacity;
        ledger.resized();
    }

    public void declareTo(SystemSetup setup) {
        for (PoolState pool : pools) {
            setup.setting("pool '" + pool.rules.tag + "'", pool.rules.settings());
        }
    }

    void clear() {
        open.clear();
        for (PoolState pool : pools) {
            pool.byTarget.clear();
            pool.shared = null;
            pool.capacity = PoolState.UNSET;
        }
    }

    void compact() {
        open.pack();
        open.compact();
        spare.clear();
        Arrays.stream(pools).forEach(pool -> pool.byTarget.compact());
    }
}
