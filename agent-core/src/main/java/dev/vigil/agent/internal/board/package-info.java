/** Blackboards of agents and squads, and where they keep each key. */
@NullMarked
package dev.vigil.agent.internal.board;

import org.jspecify.annotations.NullMarked;
