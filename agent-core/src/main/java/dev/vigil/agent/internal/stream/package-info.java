/** How values become the bytes of a snapshot, or a hash, and come back. */
@NullMarked
package dev.vigil.agent.internal.stream;

import org.jspecify.annotations.NullMarked;
