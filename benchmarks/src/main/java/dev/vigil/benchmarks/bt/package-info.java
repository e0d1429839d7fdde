/** A behavior tree of 60 nodes: busy, under churn, at scale, asleep, and its size. */
@NullMarked
package dev.vigil.benchmarks.bt;

import org.jspecify.annotations.NullMarked;
