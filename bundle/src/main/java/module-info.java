/** The whole library: requiring this module brings all of the others. */
module dev.vigil {
    requires transitive dev.vigil.agent;
    requires transitive dev.vigil.bt;
    requires transitive dev.vigil.combat;
    requires transitive dev.vigil.movement;
    requires transitive dev.vigil.perception;
    requires transitive dev.vigil.query;
    requires transitive dev.vigil.statetree;
    requires transitive dev.vigil.utility;
}
