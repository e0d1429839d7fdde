/** Memories as words and as lines, for people. */
@NullMarked
package dev.vigil.perception.internal.debug;

import org.jspecify.annotations.NullMarked;
