/** Senses, and a memory with a forget timer for each sense. */
module dev.vigil.perception {
    requires transitive dev.vigil.agent;

    exports dev.vigil.perception;
}
