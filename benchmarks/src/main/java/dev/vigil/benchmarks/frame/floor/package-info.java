/**
 * The crowd example written by hand over flat arrays, for a fixed step of 60 Hz. A trooper is an index, and times are
 * counted in updates. Of Vigil it uses only the navigator, for paths and rays.
 */
@NullMarked
package dev.vigil.benchmarks.frame.floor;

import org.jspecify.annotations.NullMarked;
