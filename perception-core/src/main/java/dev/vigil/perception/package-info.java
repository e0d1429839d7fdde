/** What agents see, hear and remember. Start at {@link dev.vigil.perception.Perception}. */
@NullMarked
package dev.vigil.perception;

import org.jspecify.annotations.NullMarked;
