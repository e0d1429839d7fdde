/** Utility scoring: considerations, curves and the scorer. */
module dev.vigil.utility {
    requires transitive dev.vigil.agent;

    exports dev.vigil.utility;
}
