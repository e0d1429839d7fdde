/** Arithmetic on the ground plane, and checked values in snapshots. */
@NullMarked
package dev.vigil.movement.internal.util;

import org.jspecify.annotations.NullMarked;
