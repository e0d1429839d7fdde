/** A whole frame: the crowd example, with every system on. */
@NullMarked
package dev.vigil.benchmarks.frame;

import org.jspecify.annotations.NullMarked;
