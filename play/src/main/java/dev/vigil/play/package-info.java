/** The {@code vigil play} command. */
@NullMarked
package dev.vigil.play;

import org.jspecify.annotations.NullMarked;
