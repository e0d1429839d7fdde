/** The task that keeps a target, and what wakes it. */
@NullMarked
package dev.vigil.perception.internal.tracking;

import org.jspecify.annotations.NullMarked;
