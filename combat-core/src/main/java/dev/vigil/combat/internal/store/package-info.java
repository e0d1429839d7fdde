/** Containers and snapshot helpers that combat, tokens and the circle share. */
@NullMarked
package dev.vigil.combat.internal.store;

import org.jspecify.annotations.NullMarked;
