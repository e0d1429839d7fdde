/** Navigation meshes, through recast4j. */
@NullMarked
package dev.vigil.recast;

import org.jspecify.annotations.NullMarked;
