package dev.vigil.agent;

/** Anything in the world that can be sensed or hit. */
public final class AiActor {
    AiActor() {}
}
