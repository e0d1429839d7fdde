/** Hierarchical states with event-driven transitions. */
module dev.vigil.statetree {
    requires transitive dev.vigil.agent;

    exports dev.vigil.statetree;
}
