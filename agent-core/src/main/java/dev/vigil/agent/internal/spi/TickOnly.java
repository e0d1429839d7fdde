package dev.vigil.agent.internal.spi;

/** Marks a task whose {@code enter} and {@code exit} do nothing, which saves the kernel two unpredictable calls a run. */
public interface TickOnly {}
