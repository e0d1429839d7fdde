/** The stock tasks and conditions that {@link dev.vigil.movement.Move} makes. */
@NullMarked
package dev.vigil.movement.internal.tasks;

import org.jspecify.annotations.NullMarked;
