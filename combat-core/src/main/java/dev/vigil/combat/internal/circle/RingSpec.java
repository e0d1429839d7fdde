package dev.vigil.combat.internal.circle;

import dev.vigil.combat.circle.Ring;

/** The settings of a {@link Ring}. */
public record RingSpec(double radius, int sectors) {}
