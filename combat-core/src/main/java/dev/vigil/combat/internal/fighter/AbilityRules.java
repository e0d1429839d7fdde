package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.combat.AbilityRefusal;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.Amount;
import dev.vigil.combat.internal.spec.ReactionSpec;
import org.jspecify.annotations.Nullable;

/** Whether an ability may start. */
public final class AbilityRules {
    private final CombatClock clock;
    private final Cooldowns cooldowns;
    private final Space space;
    private final Vec here = new Vec();
    private final Vec there = new Vec();

    public AbilityRules(CombatClock clock, Cooldowns cooldowns, Space space) {
        this.clock = clock;
        this.cooldowns = cooldowns;
        this.space = space;
    }

    /** What stands in the way, wherever the target is. */
    public @Nullable AbilityRefusal whyNot(FighterState user, AbilitySpec ability) {
        if (!user.isAlive()) {
            return AbilityRefusal.DEAD;
        } else if (user.isReeling()) {
            return AbilityRefusal.REELING;
        } else if (user.use != null) {
            return AbilityRefusal.BUSY;
        } else if (clock.now() < cooldowns.readyAt(user, ability)) {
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
            if (!canPay(user, cost)) {
                return AbilityRefusal.CANNOT_PAY;
            }
        }
        return null;
    }

    /** A cost in health must leave some over. */
    private boolean canPay(FighterState user, Amount cost) {
        AttributeValue value = user.find(cost.attribute());
        double slack = cost.attribute().equals(GameAttribute.HEALTH) ? -ReactionSpec.ROUNDING : ReactionSpec.ROUNDING;
        return value != null && (value.at(clock.instant()) - cost.size()) / value.spec.max() + slack >= 0;
    }

    public @Nullable AbilityRefusal whyNot(FighterState user, AbilitySpec ability, @Nullable AiActor target) {
        AbilityRefusal refusal = whyNot(user, ability);
        return refusal != null || target == null ? refusal : outOfRange(ability, distance(user.actor, target));
    }

    public static @Nullable AbilityRefusal outOfRange(AbilitySpec ability, double distance) {
        if (Double.isNaN(distance)) {
            return AbilityRefusal.NO_TARGET;
        }
        return distance < ability.minRange
                ? AbilityRefusal.TOO_NEAR
                : distance > ability.maxRange ? AbilityRefusal.TOO_FAR : null;
    }

    /** Along the ground, as far as the user knows; NaN if the target is dead, gone or unknown. */
    public double distance(AiActor user, AiActor target) {
        return locate(user, target, there) ? space.groundDistance(user.position(here), there) : Double.NaN;
    }

    /** Where the user believes a living target to be. One with no agent knows the truth. */
    public static boolean locate(AiActor user, AiActor target, Vec out) {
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
