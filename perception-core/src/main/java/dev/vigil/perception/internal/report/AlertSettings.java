package dev.vigil.perception.internal.report;

/**
 * The inside of an {@code Alert}.
 *
 * @param delay in ticks
 */
public record AlertSettings(double radius, long delay, boolean relays) {}
