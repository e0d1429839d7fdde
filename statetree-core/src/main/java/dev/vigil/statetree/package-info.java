/** Hierarchical states with event-driven transitions. */
@NullMarked
package dev.vigil.statetree;

import org.jspecify.annotations.NullMarked;
