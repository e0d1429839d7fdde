/** Behavior files. */
module dev.vigil.assets {
    requires transitive dev.vigil;
    requires org.snakeyaml.engine;

    exports dev.vigil.assets;
}
