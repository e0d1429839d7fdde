/** Sight: plain cones, zones with awareness, and the rays that both cast. */
@NullMarked
package dev.vigil.perception.internal.sight;

import org.jspecify.annotations.NullMarked;
