/** A boss in three phases, each a behavior tree, and minions that share its tokens. */
@NullMarked
package dev.vigil.examples.boss;

import org.jspecify.annotations.NullMarked;
