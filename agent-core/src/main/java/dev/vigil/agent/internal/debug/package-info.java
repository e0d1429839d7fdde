/** Asks nodes and systems to explain themselves. */
@NullMarked
package dev.vigil.agent.internal.debug;

import org.jspecify.annotations.NullMarked;
