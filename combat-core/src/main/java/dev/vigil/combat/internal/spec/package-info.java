/** The settings behind combat's public definitions, and the catalog of those that a world knows. A spec's fields are written only by its definition, on a fresh copy. */
@NullMarked
package dev.vigil.combat.internal.spec;

import org.jspecify.annotations.NullMarked;
