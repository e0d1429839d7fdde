package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.combat.internal.store.Recycler;
import dev.vigil.combat.internal.store.SlotMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reuses claims. An actor gets its last one back, since claims that went from hand to hand would scatter each fight all
 * over memory. Those that lie idle return to the common stock before that grows.
 */
final class ClaimPool {
    /** Idle claims are collected before the stock is empty, since that cannot be done while they are held. */
    private static final int RESERVE = 32;

    private final Recycler<Claim> common;
    private final SlotMap<Claim> parked = new SlotMap<>();
    private int parkedCount;
    private boolean holding;

    ClaimPool(Supplier<Claim> factory) {
        common = new Recycler<>(factory, claim -> claim.owner = null);
    }

    Claim take(@Nullable AiActor owner) {
        Claim own = owner == null || holding ? null : parked.get(owner);
        if (owner != null && own != null) {
            parked.put(owner, null);
            parkedCount--;
            return own;
        }
        if (!holding) {
            topUp();
        }
        return common.take();
    }

    void giveBack(Claim claim) {
        AiActor owner = claim.owner;
        if (owner == null || owner.isRemoved() || parked.get(owner) != null) {
            common.giveBack(claim);
        } else {
            parked.put(owner, claim);
            parkedCount++;
        }
    }

    /** Lets go of a removed actor. */
    void forget(AiActor actor) {
        Claim claim = parked.get(actor);
        if (claim != null) {
            parked.put(actor, null);
            parkedCount--;
            common.giveBack(claim);
        }
    }

    private void topUp() {
        // The search is worth its cost only if it finds a fair share.
        if (common.spareCount() >= RESERVE || parkedCount <= parked.capacity() / 32) {
            return;
        }
        for (int slot = 0; slot < parked.capacity(); slot++) {
            Claim claim = parked.get(slot);
            if (claim != null) {
                common.giveBack(claim);
            }
        }
        parked.clear();
        parkedCount = 0;
    }

    /** Until {@link #stopHolding}, no claim that is given back is reused. */
    void startHolding() {

        topUp();
        holding = true;
        common.startHolding();
    }

    void stopHolding() {
        holding = false;
        common.stopHolding();
    }

    void clear() {
        parked.clear();
        parked.compact();
        parkedCount = 0;
        common.clear();
    }
}
