/** Behavior trees with observer aborts and services. */
@NullMarked
package dev.vigil.bt;

import org.jspecify.annotations.NullMarked;
