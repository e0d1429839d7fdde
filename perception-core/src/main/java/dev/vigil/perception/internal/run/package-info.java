/** Joins the senses: the order of an update, what the world's changes do to memories, and the order of a snapshot. */
@NullMarked
package dev.vigil.perception.internal.run;

import org.jspecify.annotations.NullMarked;
