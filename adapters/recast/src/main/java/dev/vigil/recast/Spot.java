package dev.vigil.recast;

import dev.vigil.agent.Vec;

/** A point in the mesh's axes, and the polygon that it lies on. The point is never changed. */
record Spot(long polygon, Vec at) {
    float[] floats() {
        return Axes.floats(at);
    }
}
