/** One run of a query: its request, its items, and the steps from generating them to choosing one. */
@NullMarked
package dev.vigil.query.internal.run;

import org.jspecify.annotations.NullMarked;
