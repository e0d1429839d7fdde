/** A query for cover, beside the same work written by hand. */
@NullMarked
package dev.vigil.benchmarks.cover;

import org.jspecify.annotations.NullMarked;
