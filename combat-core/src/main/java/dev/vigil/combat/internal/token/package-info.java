/** Attack tokens: the claims on them, the auction that settles those, and the tasks that make them. */
@NullMarked
package dev.vigil.combat.internal.token;

import org.jspecify.annotations.NullMarked;
