package dev.vigil.combat.internal.tasks;

import dev.vigil.agent.Facts;
import dev.vigil.combat.internal.ability.Sockets;
import dev.vigil.combat.internal.fighter.AbilityRules;
import dev.vigil.combat.internal.fighter.AbilityRunner;
import dev.vigil.combat.internal.fighter.CombatClock;
import dev.vigil.combat.internal.fighter.FighterRoster;
import dev.vigil.combat.internal.fighter.FighterState;
import dev.vigil.combat.internal.fighter.LastChoices;
import dev.vigil.combat.internal.spec.Catalog;

/** What combat's tasks, conditions and heuristics work with in one world. */
public record TaskSupport(
        Catalog catalog,
        Sockets sockets,
        FighterRoster roster,
        CombatClock clock,
        AbilityRules rules,
        AbilityRunner abilities,
        LastChoices choices,
        Positioning positioning,
        HazardTactics hazards) {

    /** The fighter that a task runs for. */
    public FighterState self(Facts<?> facts) {
        return roster.require(facts.actor());
    }
}
