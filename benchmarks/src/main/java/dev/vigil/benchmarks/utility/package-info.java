/** Eight actions with four considerations each. */
@NullMarked
package dev.vigil.benchmarks.utility;

import org.jspecify.annotations.NullMarked;
