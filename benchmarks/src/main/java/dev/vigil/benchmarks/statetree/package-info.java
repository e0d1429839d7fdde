/** A guard with three states. */
@NullMarked
package dev.vigil.benchmarks.statetree;

import org.jspecify.annotations.NullMarked;
