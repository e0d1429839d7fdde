/** The tables of walkers, goals, paths and gazes, with the objects behind the public handles. */
@NullMarked
package dev.vigil.movement.internal.state;

import org.jspecify.annotations.NullMarked;
