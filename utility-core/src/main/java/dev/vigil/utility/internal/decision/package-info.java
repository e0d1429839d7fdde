/** Makes one decision: reads the inputs, scores the actions that could win, and picks one. */
@NullMarked
package dev.vigil.utility.internal.decision;

import org.jspecify.annotations.NullMarked;
