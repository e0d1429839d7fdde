/** Square cells: where a body fits, rays, searches for paths, and the text of maps. */
@NullMarked
package dev.vigil.movement.internal.grid;

import org.jspecify.annotations.NullMarked;
