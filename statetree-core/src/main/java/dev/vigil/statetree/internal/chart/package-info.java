/** A tree as it is described: its states and transitions, and the checks on them. */
@NullMarked
package dev.vigil.statetree.internal.chart;

import org.jspecify.annotations.NullMarked;
