package dev.vigil.combat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** Whether an ability may start. */
final class Rules {
    private final Combat combat;
    private final Vec here = new Vec();
    private final Vec there = new Vec();

    Rules(Combat combat) {
        this.combat = combat;
    }

    /** What stands in the way, wherever the target is. */
    @Nullable
    AbilityRefusal whyNot(Combatant user, Ability ability) {
        long readyAt = user.readyAt(combat.catalog.number(ability));
        if (!user.isAlive()) {
            return AbilityRefusal.DEAD;
        } else if (user.footing.isReeling()) {
            return AbilityRefusal.REELING;
        } else if (user.use.ability != null) {
            return AbilityRefusal.BUSY;
        } else if (user.actor.world().exactTime() < readyAt) {
            return AbilityRefusal.COOLING_DOWN;
        }
        for (GameTag tag : ability.needs) {
            if (!user.actor.hasTag(tag)) {
                return AbilityRefusal.LACKS_TAG;
            }
        }
        for (GameTag tag : ability.blockers) {
            if (user.actor.hasTag(tag)) {
                return AbilityRefusal.BLOCKED_BY_TAG;
            }
        }
        for (Amount cost : ability.costs) {
            Gauge gauge = user.gauge(cost.attribute());
            double slack = cost.attribute().equals(GameAttribute.HEALTH) ? -Reactions.ROUNDING : Reactions.ROUNDING;
            if (gauge == null || (gauge.at(combat.instant()) - cost.size()) / gauge.stat.max() + slack < 0) {
                return AbilityRefusal.CANNOT_PAY;
            }
        }
        return null;
    }

    @Nullable
    AbilityRefusal whyNot(Combatant user, Ability ability, @Nullable AiActor target) {
        AbilityRefusal refusal = whyNot(user, ability);
        return refusal != null || target == null ? refusal : outOfRange(ability, distance(user.actor, target));
    }

    static @Nullable AbilityRefusal outOfRange(Ability ability, double distance) {
        if (Double.isNaN(distance)) {
            return AbilityRefusal.NO_TARGET;
        }
        return distance < ability.minRange
                ? AbilityRefusal.TOO_NEAR
                : distance > ability.maxRange ? AbilityRefusal.TOO_FAR : null;
    }

    /** Along the ground, as far as the user knows; NaN if the target is dead, gone or unknown. */
    double distance(AiActor user, AiActor target) {
        return locate(user, target, there)
                ? combat.axes().space.groundDistance(user.position(here), there)
                : Double.NaN;
    }

    /** Where the user believes a living target to be. One with no agent knows the truth. */
    boolean locate(AiActor user, AiActor target, Vec out) {
        if (target.isRemoved() || target.isDead()) {
            return false;
        }
        Agent<?> agent = user.agent();
        if (agent != null && target != user) {
            return agent.locate(target, out);
        }
        target.position(out);
        return target.isPlaced();
    }
}
