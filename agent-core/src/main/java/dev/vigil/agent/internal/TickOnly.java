package dev.vigil.agent.internal;

/** Marks a task whose {@code enter} and {@code exit} do nothing, which saves the kernel two unpredictable calls a run. */
public interface TickOnly {}
