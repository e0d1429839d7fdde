/**
 * Adapters for libGDX: {@link dev.vigil.libgdx.VectorPoses}, {@link dev.vigil.libgdx.TiledGrid} and
 * {@link dev.vigil.libgdx.ShapeDebugRenderer}. Only the classes named {@code Box2d...} need the Box2D extension.
 */
@NullMarked
package dev.vigil.libgdx;

import org.jspecify.annotations.NullMarked;
