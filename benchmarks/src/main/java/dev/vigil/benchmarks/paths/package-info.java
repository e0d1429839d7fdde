/** Shortest paths across a map of rooms. */
@NullMarked
package dev.vigil.benchmarks.paths;

import org.jspecify.annotations.NullMarked;
