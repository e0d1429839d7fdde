/** What all senses share: their settings, what they perceive, and the events that tell of it. */
@NullMarked
package dev.vigil.perception.internal.sense;

import org.jspecify.annotations.NullMarked;
