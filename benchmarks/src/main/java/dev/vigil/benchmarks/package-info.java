/** The bench command. A workload is a sub-package, and one line in {@link dev.vigil.benchmarks.Workloads}. */
@NullMarked
package dev.vigil.benchmarks;

import org.jspecify.annotations.NullMarked;
