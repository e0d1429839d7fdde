/** Tools for testing behaviors, with any test framework. */
module dev.vigil.testkit {
    requires transitive dev.vigil.agent;
    requires jdk.management;

    exports dev.vigil.testkit;
}
