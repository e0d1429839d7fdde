/** Navigators, movers and movement tasks. */
@NullMarked
package dev.vigil.movement;

import org.jspecify.annotations.NullMarked;
