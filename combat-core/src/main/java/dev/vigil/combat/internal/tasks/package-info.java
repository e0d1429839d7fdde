/** The tasks by which agents approach and use abilities, and the geometry behind their decisions. */
@NullMarked
package dev.vigil.combat.internal.tasks;

import org.jspecify.annotations.NullMarked;
