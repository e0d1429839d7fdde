package dev.vigil.combat.internal.sweep;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.spec.StrikeSpec;

/** Whom a strike may hit. */
public final class HitFilter {
    /** Whether every strike hits friends too. */
    public boolean friendlyFire;

    boolean allows(AiActor attacker, FighterState victim, StrikeSpec strike) {
        return victim.actor != attacker
                && (friendlyFire || strike.friendlyFire || attacker.attitudeTo(victim.actor) != Attitude.FRIENDLY);
    }
}
