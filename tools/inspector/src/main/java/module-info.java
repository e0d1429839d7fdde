/** The recorder and the inspector's page. */
module dev.vigil.inspector {
    requires transitive dev.vigil.agent;
    requires com.fasterxml.jackson.core;

    exports dev.vigil.inspector;
}
