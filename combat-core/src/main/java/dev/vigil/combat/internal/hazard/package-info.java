/** Hazard zones: their shapes and cycles, and the fighters that they affect. */
@NullMarked
package dev.vigil.combat.internal.hazard;

import org.jspecify.annotations.NullMarked;
