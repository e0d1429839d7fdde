/** Traces blades and projectiles through an update, and queues what they meet in order of time. */
@NullMarked
package dev.vigil.combat.internal.sweep;

import org.jspecify.annotations.NullMarked;
