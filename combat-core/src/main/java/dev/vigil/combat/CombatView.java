package dev.vigil.combat;

import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Text;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Combat's lines in an explanation. */
final class CombatView {
    private CombatView() {}

    static void explain(Combatant fighter, Consumer<String> lines) {
        Combat combat = fighter.combat;
        long now = combat.instant();
        StringJoiner state = new StringJoiner(", ", "combat: ", "").setEmptyValue("combat: unhurt");
        if (fighter.dead) {
            state.add("dead");
        }
        for (Gauge gauge : fighter.gauges) {
            state.add(
                    gauge.stat.attribute() + " " + Text.number(gauge.at(now)) + " of " + Text.number(gauge.stat.max()));
        }
        String footing = fighter.footing.describe(now);
        if (footing != null) {
            state.add(footing);
        }
        fighter.afflictions.describe(now, state::add);
        HazardZone danger = combat.zones.dangerAt(fighter.actor.position(new Vec()));
        if (danger != null) {
            state.add("standing in " + danger);
        }
        lines.accept(state.toString());
        Ability active = fighter.use.ability;
        if (active != null) {
            lines.accept("using " + active + (fighter.use.target == null ? "" : " on " + fighter.use.target) + " since "
                    + Text.seconds(Ticks.toSeconds(fighter.use.startedAt)) + ": " + stage(fighter.use, active, now));
        }
        for (Ability ability : combat.catalog.abilities) {
            double left = combat.cooldown(fighter.actor, ability);
            if (left > 0) {
                lines.accept(ability + " cools down for another " + Text.seconds(left));
            }
        }
        fighter.verdict.explain(lines);
    }

    private static String stage(Use use, Ability ability, long now) {
        for (int i = 0; i < ability.steps.length; i++) {
            Window window = use.windows[i];
            if (window.isPlanned()) {
                return "window " + i
                        + (window.opensAt > now
                                ? " opens in " + Text.seconds(Ticks.toSeconds(window.opensAt - now))
                                : " is open" + (window.victims.isEmpty() ? "" : ", and has hit " + window.victims));
            }
        }
        return ability.isAnimated()
                ? "waits for the game's animation"
                : "ends in " + Text.seconds(Ticks.toSeconds(use.endsAt() - now));
    }
}
