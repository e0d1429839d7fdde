package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.combat.internal.store.SlotMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds claims by their actor, and knows whether any on a world-wide pool is aimed at one. */
final class ActorClaims {
    private final SlotMap<Claim> first = new SlotMap<>();
    /** By slot, how many claims on world-wide pools are aimed at the actor. */
    private int[] aimedAt = {};

    /** The rest follow through {@link Claim#sibling}. */
    @Nullable
    Claim firstOf(AiActor actor) {
        return first.get(actor);
    }

    /** Keeps an actor's claims in the order of their pools and tickets, which a restore gives again. */
    void add(Claim claim) {
        AiActor actor = claim.actor();
        claim.ownerSlot = SlotMap.slotOf(actor);
        Claim before = null;
        Claim after = first.get(actor);
        while (after != null
                && (after.pool == claim.pool ? after.ticket < claim.ticket : after.pool.index < claim.pool.index)) {
            before = after;
            after = after.sibling;
        }
        claim.sibling = after;
        if (before == null) {
            first.put(actor, claim);
        } else {
            before.sibling = claim;
        }
    }

    void remove(Claim claim) {
        AiActor actor = claim.actor();
        if (first.get(actor) == claim) {
            first.put(actor, claim.sibling);
        }
        for (Claim before = first.get(actor); before != null; before = before.sibling) {
            if (before.sibling == claim) {
                before.sibling = claim.sibling;
            }
        }
        claim.sibling = null;
    }

    /** Counts a claim that has become live with 1, and one that has ceased to be with -1. */
    void countAim(Claim claim, int change) {
        int slot = claim.targetSlot;
        if (slot != PoseTable.NONE && !claim.pool.rules.perTarget) {
            if (slot >= aimedAt.length) {
                aimedAt = Arrays.copyOf(aimedAt, slot + slot / 4 + 8);
            }
            aimedAt[slot] += change;
        }
    }

    boolean isAimedAt(AiActor target) {
        int slot = SlotMap.slotOf(target);
        return slot >= 0 && slot < aimedAt.length && aimedAt[slot] > 0;
    }

    void clear() {
        first.clear();
        aimedAt = new int[0];
    }

    void compact() {
        first.compact();
        int end = aimedAt.length;
        while (end > 0 && aimedAt[end - 1] == 0) {
            end--;
        }
        aimedAt = Arrays.copyOf(aimedAt, end);
    }
}
