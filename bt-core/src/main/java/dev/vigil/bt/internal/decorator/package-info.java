/** The nodes with one child: guards, cooldowns, timers and loops. */
@NullMarked
package dev.vigil.bt.internal.decorator;

import org.jspecify.annotations.NullMarked;
