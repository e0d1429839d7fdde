/** Environment queries: generators, tests and results. */
module dev.vigil.query {
    requires transitive dev.vigil.agent;
    requires transitive dev.vigil.movement;
    requires transitive dev.vigil.utility;

    exports dev.vigil.query;
}
