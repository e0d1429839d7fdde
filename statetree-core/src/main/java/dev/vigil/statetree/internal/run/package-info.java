/** One think of a tree: finding the transition that fires, and exiting and entering its states. */
@NullMarked
package dev.vigil.statetree.internal.run;

import org.jspecify.annotations.NullMarked;
