/** Reads a file with those that it includes, and builds its definitions, traits and behavior. */
@NullMarked
package dev.vigil.assets.internal.load;

import org.jspecify.annotations.NullMarked;
