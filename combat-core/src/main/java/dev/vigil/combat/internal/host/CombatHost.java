package dev.vigil.combat.internal.host;

/** The ways out of a fight: to the game, the trace and the other systems. */
public record CombatHost(
        CallbackGuard callbacks, CombatListeners listeners, CombatTracer tracer, OtherSystems others) {}
