/** One use of an ability with its windows and sockets, and the record of how abilities were chosen. */
@NullMarked
package dev.vigil.combat.internal.ability;

import org.jspecify.annotations.NullMarked;
