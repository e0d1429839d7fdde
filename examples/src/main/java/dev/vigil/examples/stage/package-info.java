/** What every example shares: placing a cast on a map, drawing it, and telling what happened. */
@NullMarked
package dev.vigil.examples.stage;

import org.jspecify.annotations.NullMarked;
