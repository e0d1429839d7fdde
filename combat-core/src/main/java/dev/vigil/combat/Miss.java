package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.internal.Text;

/** Tells the trace when an ability's blades touched nobody, and what it can of the reason. */
final class Miss {
    private Miss() {}

    /** What to add to the cause of a use's end. Empty if it hit someone, had no blade, or may hit in another way. */
    static String describe(Use use, Ability ability) {
        boolean swung = false;
        for (int i = 0; i < ability.steps.length; i++) {
            Strike.Kind kind = ability.steps[i].strike().kind;
            if (kind == Strike.Kind.PROJECTILE || kind == Strike.Kind.BY_GAME) {
                return "";
            }
            swung |= kind != Strike.Kind.ON_SELF;
        }
        AiActor target = use.target;
        return use.touched || !swung
                ? ""
                : ", and hit nobody" + (target == null ? "" : ": " + target + standing(use.owner, target));
    }

    private static String standing(Combatant attacker, AiActor target) {
        Combatant victim = attacker.combat.find(target);
        if (target.isRemoved()) {
            return " was removed";
        }
        if (victim != null && !victim.isAlive()) {
            return " is dead";
        }
        if (victim == null) {
            return " is not a fighter";
        }
        return " is now " + Text.number(attacker.trail().to.distanceTo(victim.trail().to)) + " away";
    }
}
