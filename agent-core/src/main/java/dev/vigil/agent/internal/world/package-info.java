/** The world itself: its actors, agents and systems, and its update. */
@NullMarked
package dev.vigil.agent.internal.world;

import org.jspecify.annotations.NullMarked;
