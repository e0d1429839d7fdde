/** The parts of a snapshot that are about agents, behaviors and settings. */
@NullMarked
package dev.vigil.agent.internal.snapshot;

import org.jspecify.annotations.NullMarked;
