package dev.vigil.combat.internal.fighter;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.StrikeSpec;

/** Tells the trace when an ability's blades touched nobody, and what it can of the reason. */
final class MissReport {
    private MissReport() {}

    /** What to add to the cause of a use's end. Empty if it hit someone, had no blade, or may hit in another way. */
    static String describe(AbilityInstance use, FighterRoster roster) {
        boolean swung = false;
        for (AbilitySpec.Step step : use.ability.steps) {
            StrikeSpec.Kind kind = step.strike().kind;
            if (kind == StrikeSpec.Kind.PROJECTILE || kind == StrikeSpec.Kind.BY_GAME) {
                return "";
            }
            swung |= kind != StrikeSpec.Kind.ON_SELF;
        }
        if (use.touched || !swung) {
            return "";
        }
        AiActor target = use.target;
        return ", and hit nobody" + (target == null ? "" : ": " + target + standing(use.user(), target, roster));
    }

    private static String standing(AiActor attacker, AiActor target, FighterRoster roster) {
        FighterState victim = roster.find(target);
        if (target.isRemoved()) {
            return " was removed";
        } else if (victim == null) {
            return " is not a fighter";
        }
        return victim.isAlive() ? " is now " + Text.number(attacker.distanceTo(target)) + " away" : " is dead";
    }
}
