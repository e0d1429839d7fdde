/** The nodes with several children: selectors, parallels and shuffled sequences. */
@NullMarked
package dev.vigil.bt.internal.composite;

import org.jspecify.annotations.NullMarked;
