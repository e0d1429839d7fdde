/** Combat: tokens, the combat circle, abilities, strikes and poise. */
module dev.vigil.combat {
    requires transitive dev.vigil.agent;
    requires transitive dev.vigil.movement;
    requires transitive dev.vigil.perception;
    requires transitive dev.vigil.utility;

    exports dev.vigil.combat;
    exports dev.vigil.combat.circle;
    exports dev.vigil.combat.token;
}
