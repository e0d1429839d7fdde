/** Events, their queues and their pool. */
@NullMarked
package dev.vigil.agent.internal.event;

import org.jspecify.annotations.NullMarked;
