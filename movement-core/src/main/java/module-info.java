/** Navigators, movers and movement tasks. */
module dev.vigil.movement {
    requires transitive dev.vigil.agent;

    exports dev.vigil.movement;
}
