/** A chart laid out in one world: a node for each state, an edge for each transition, and each agent's slots in them. */
@NullMarked
package dev.vigil.statetree.internal.node;

import org.jspecify.annotations.NullMarked;
