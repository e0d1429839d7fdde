/** Deciding when a path is needed, and having it planned within the budget. */
@NullMarked
package dev.vigil.movement.internal.plan;

import org.jspecify.annotations.NullMarked;
