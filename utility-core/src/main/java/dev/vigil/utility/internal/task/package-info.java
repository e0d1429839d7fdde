/** Runs a brain as a behavior, with each agent's state in the slots of its node. */
@NullMarked
package dev.vigil.utility.internal.task;

import org.jspecify.annotations.NullMarked;
