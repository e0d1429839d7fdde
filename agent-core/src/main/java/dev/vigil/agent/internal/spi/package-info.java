/** What the kernel offers Vigil's own modules, and asks of their nodes, beyond the public API. */
@NullMarked
package dev.vigil.agent.internal.spi;

import org.jspecify.annotations.NullMarked;
