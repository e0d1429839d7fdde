package dev.vigil.combat.internal.debug;

import dev.vigil.agent.Explanation;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.combat.internal.ability.AbilityInstance;
import dev.vigil.combat.internal.ability.HitWindow;
import dev.vigil.combat.internal.ability.ScoreSheet;
import dev.vigil.combat.internal.fighter.ActiveEffects;
import dev.vigil.combat.internal.fighter.AttributeValue;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.Cooldowns;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.fighter.LastChoices;
import dev.vigil.combat.internal.hazard.ZoneList;
import dev.vigil.combat.internal.hazard.ZoneState;
import dev.vigil.combat.internal.spec.AbilitySpec;
import dev.vigil.combat.internal.spec.Catalog;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Combat's lines in an explanation. */
public final class CombatExplainer {
    private final CombatClock clock;
    private final Catalog catalog;
    private final Cooldowns cooldowns;
    private final LastChoices choices;
    private final ZoneList zones;

    public CombatExplainer(
            CombatClock clock, Catalog catalog, Cooldowns cooldowns, LastChoices choices, ZoneList zones) {
        this.clock = clock;
        this.catalog = catalog;
        this.cooldowns = cooldowns;
        this.choices = choices;
        this.zones = zones;
    }

    public void explain(FighterState fighter, Explanation out) {
        if (out.isSummary()) {
            StringJoiner state = new StringJoiner(", ", "combat: ", "").setEmptyValue("combat: unhurt");
            explainState(fighter, out, state::add);
            out.line(state.toString());
        } else {
            explainState(fighter, out, out::line);
        }
        if (fighter.use != null) {
            explainUse(fighter.use, out);
        }
        explainCooldowns(fighter, out);
        choices.read(fighter, new ScoreSheet()).explain(out);
    }

    private void explainState(FighterState fighter, Explanation out, Consumer<String> parts) {
        long now = clock.instant();
        if (fighter.dead) {
            parts.accept("dead");
        }
        for (AttributeValue value : fighter.attributes) {
            parts.accept(
                    value.spec.attribute() + " " + Text.number(value.at(now)) + " of " + Text.number(value.spec.max()));
            if (!out.isSummary()) {
                out.withMeter(value.at(now), value.spec.max());
            }
        }
        String stagger = fighter.stagger == null ? null : fighter.stagger.describe(out, now);
        if (stagger != null) {
            parts.accept(stagger);
        }
        for (ActiveEffects.Entry entry = fighter.effects; entry != null; entry = entry.next()) {
            parts.accept("under " + entry.effect
                    + (entry.endsAt == Ticks.NEVER
                            ? ""
                            : " for another " + out.timeUntil(Ticks.toSeconds(entry.endsAt))));
        }
        ZoneState danger = zones.dangerAt(fighter.actor.position(new Vec()));
        if (danger != null) {
            parts.accept("standing in " + danger);
        }
    }

    private void explainUse(AbilityInstance use, Explanation out) {
        double start = Ticks.toSeconds(use.startedAt);
        String target = use.target == null ? "" : " on " + use.target;
        out.line("using " + use.ability + target + " since " + Text.seconds(start) + ": " + stage(use, out))
                .withTimer(start, Ticks.toSeconds(use.ability.isAnimated() ? Ticks.NEVER : use.endsAt()));
    }

    private String stage(AbilityInstance use, Explanation out) {
        for (int i = 0; i < use.windows.length; i++) {
            HitWindow window = use.windows[i];
            if (window.isPlanned() && window.opensAt > clock.instant()) {
                return "window " + i + " opens in " + out.timeUntil(Ticks.toSeconds(window.opensAt));
            } else if (window.isPlanned()) {
                return "window " + i + " is open" + (window.victims.isEmpty() ? "" : ", and has hit " + window.victims);
            }
        }
        return use.ability.isAnimated()
                ? "waits for the game's animation"
                : "ends in " + out.timeUntil(Ticks.toSeconds(use.endsAt()));
    }

    private void explainCooldowns(FighterState fighter, Explanation out) {
        for (AbilitySpec ability : catalog.abilities()) {
            long readyAt = cooldowns.readyAt(fighter, ability);
            if (readyAt > clock.now()) {
                double ready = Ticks.toSeconds(readyAt);
                out.line(ability + " cools down for another " + out.timeUntil(ready))
                        .withTimer(ready - Ticks.toSeconds(ability.cooldown), ready);
            }
        }
    }
}
