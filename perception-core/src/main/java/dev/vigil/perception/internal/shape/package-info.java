/** The geometry of what an eye sees: cones, zones and the points that it looks at. */
@NullMarked
package dev.vigil.perception.internal.shape;

import org.jspecify.annotations.NullMarked;
