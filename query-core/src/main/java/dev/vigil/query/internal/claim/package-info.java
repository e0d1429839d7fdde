/** The points and actors that agents have claimed. */
@NullMarked
package dev.vigil.query.internal.claim;

import org.jspecify.annotations.NullMarked;
