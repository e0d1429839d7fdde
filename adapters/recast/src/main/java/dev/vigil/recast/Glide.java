package dev.vigil.recast;

import static dev.vigil.recast.Axes.across;

import dev.vigil.agent.Vec;

/**
 * A move of any length along the surface, taken in short steps.
 *
 * @param end in the mesh's axes
 * @param clear whether nothing was in the way
 */
record Glide(Vec end, boolean clear) {
    static Glide of(Surface surface, Vec from, Vec to) {
        double length = across(from, to);
        Spot spot = surface.under(from);
        if (spot == null || !Double.isFinite(length)) {
            return new Glide(from, false);
        }
        double off = across(from, spot.at());
        boolean onMesh = off <= 2 * surface.hair;
        if (!onMesh && off >= length) {
            return new Glide(Axes.between(from, spot.at(), length / off), false);
        }
        double distance = Math.min(onMesh ? length : length - off, 4 * surface.span);
        boolean clear = distance == length;
        int steps = (int) Math.max(1, Math.ceil(distance / surface.stride));
        double share = length == 0 ? 0 : distance / length / steps;
        Vec stride = new Vec(share * (to.x - from.x), 0, share * (to.z - from.z));
        // Kept in doubles while nothing is in the way, so that rounding does not bend or slow a walk.
        Vec here = new Vec().set(onMesh ? from : spot.at());
        for (int i = 0; i < steps; i++) {
            Spot last = spot;
            spot = surface.step(last, here.addScaled(stride, 1));
            here.y = spot.at().y;
            if (across(spot.at(), here) > surface.hair) {
                clear = false;
                here.set(spot.at());
                if (across(last.at(), here) <= surface.hair) {
                    break;
                }
            }
        }
        return new Glide(clear ? here.set(to.x, here.y, to.z) : here, clear);
    }
}
