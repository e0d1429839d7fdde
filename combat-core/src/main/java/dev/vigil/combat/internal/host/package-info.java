/** What the machinery needs from the systems that own it, and how it calls the game. */
@NullMarked
package dev.vigil.combat.internal.host;

import org.jspecify.annotations.NullMarked;
