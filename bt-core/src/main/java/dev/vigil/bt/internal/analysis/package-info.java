/** Reads a tree's shape, to report mistakes when it is built and to say why a branch does not run. */
@NullMarked
package dev.vigil.bt.internal.analysis;

import org.jspecify.annotations.NullMarked;
