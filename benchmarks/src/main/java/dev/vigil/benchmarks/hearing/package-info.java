/** Many listeners, and a few noises in each update. */
@NullMarked
package dev.vigil.benchmarks.hearing;

import org.jspecify.annotations.NullMarked;
