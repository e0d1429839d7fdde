/** The senses that are told what they perceive: damage, alerts and the game's own. */
@NullMarked
package dev.vigil.perception.internal.report;

import org.jspecify.annotations.NullMarked;
