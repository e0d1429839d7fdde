/** Behavior trees with observer aborts and services. */
module dev.vigil.bt {
    requires transitive dev.vigil.agent;

    exports dev.vigil.bt;
}
