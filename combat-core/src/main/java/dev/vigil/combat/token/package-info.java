/** Attack tokens, which limit how many agents attack at once. */
@NullMarked
package dev.vigil.combat.token;

import org.jspecify.annotations.NullMarked;
