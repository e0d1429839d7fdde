/** The stock generators and tests, written as a game writes its own. */
@NullMarked
package dev.vigil.query.internal.stock;

import org.jspecify.annotations.NullMarked;
