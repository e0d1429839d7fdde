package dev.vigil.combat.internal.token;

import dev.vigil.agent.AiActor;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.token.TokenAnswer;
import org.jspecify.annotations.Nullable;

/** Who may ask for a token, and what a request by plain code does to the one that it made before. */
public final class TokenRequests {
    private TokenRequests() {}

    /** Why the actor may not ask for a token just now, or null if it may. */
    static @Nullable String whyNot(AiActor actor, @Nullable AiActor target) {
        if (actor.isRemoved() || actor.isDead()) {
            return "it is dead";
        }
        if (target != null && (target.isRemoved() || target.isDead())) {
            return "its target is dead";
        }
        return actor.hasTag(CombatTags.REELING) ? "it is reeling" : null;
    }

    /** Makes a request, replaces a different one, or tells how the same one stands. */
    public static TokenAnswer renew(
            ClaimTable claims, AiActor actor, PoolState pool, @Nullable AiActor target, int cost) {
        Claim old = claims.live(actor, pool);
        if (old != null
                && old.target == target
                && old.cost == cost
                && (old.isHeld() || cost <= old.ledger().capacity())) {
            return old.isHeld() ? TokenAnswer.HELD : TokenAnswer.WAITING;
        }
        if (old != null && old.ticket != 0) {
            return TokenAnswer.REFUSED;
        }
        long askedAt = old == null || old.isHeld() ? claims.now() : old.askedAt;
        if (old != null) {
            claims.close(old, old.target == target ? "its cost changed" : ClaimTable.TARGET_CHANGED);
        }
        boolean refused = whyNot(actor, target) != null || cost > claims.ledgers.capacity(pool, target);
        if (!refused) {
            claims.ask(actor, pool, target, cost, askedAt, 0);
        }
        claims.notices.deliver();
        return refused ? TokenAnswer.REFUSED : TokenAnswer.WAITING;
    }
}
