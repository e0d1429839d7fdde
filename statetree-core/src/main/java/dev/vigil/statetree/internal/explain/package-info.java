/** Puts states and transitions into words, for the trace and for explanations. */
@NullMarked
package dev.vigil.statetree.internal.explain;

import org.jspecify.annotations.NullMarked;
