/** Many observers with cones of sight. */
@NullMarked
package dev.vigil.benchmarks.sight;

import org.jspecify.annotations.NullMarked;
