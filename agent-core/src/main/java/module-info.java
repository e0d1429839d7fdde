/** Vigil's kernel. */
@SuppressWarnings("module") // The modules that may use the internals are compiled after this one.
module dev.vigil.agent {
    requires transitive org.jspecify;
    requires org.slf4j;

    exports dev.vigil.agent;
    exports dev.vigil.agent.internal.spi to
            dev.vigil.bt,
            dev.vigil.combat,
            dev.vigil.movement,
            dev.vigil.perception,
            dev.vigil.query,
            dev.vigil.statetree,
            dev.vigil.testkit,
            dev.vigil.utility;
    exports dev.vigil.agent.internal.util to
            dev.vigil.bt,
            dev.vigil.combat,
            dev.vigil.movement,
            dev.vigil.perception,
            dev.vigil.query,
            dev.vigil.statetree,
            dev.vigil.testkit,
            dev.vigil.utility;
    exports dev.vigil.agent.internal.space to
            dev.vigil.combat,
            dev.vigil.movement,
            dev.vigil.perception,
            dev.vigil.query;
}
