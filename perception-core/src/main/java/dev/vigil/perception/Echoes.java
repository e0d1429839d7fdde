package dev.vigil.perception;

import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Vec;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The noises of the last update, heard or not. They are kept only to be drawn, and are not saved. */
final class Echoes {
    private static final int COLOR = 0x56CCF2FF;
    /** A noise has no range of its own, so its ring is this much of the longest earshot. */
    private static final double RING = 0.06;

    private double[] places = {};
    private @Nullable Noise[] noises = {};
    private int count;

    /** Replaces them with the first {@code size} signals. */
    void keep(Signals signals, int size) {
        if (noises.length < size) {
            noises = new Noise[2 * size];
            places = new double[6 * size];
        }
        for (int i = 0; i < size; i++) {
            Signals.Signal signal = signals.get(i);
            noises[i] = signal.noise;
            places[3 * i] = signal.stimulus.position.x;
            places[3 * i + 1] = signal.stimulus.position.y;
            places[3 * i + 2] = signal.stimulus.position.z;
        }
        count = size;
    }

    /** Three coordinates for each noise. */
    double[] places() {
        return places;
    }

    void clear() {
        count = 0;
    }

    void draw(Ears ears, DebugDraw draw) {
        if (count == 0 || !draw.briefLayer("noises", null)) {
            return;
        }
        double earshot = Math.sqrt(Arrays.stream(ears.rangesSquared, 0, ears.count)
                .filter(Double::isFinite)
                .max()
                .orElse(0));
        Vec at = new Vec();
        for (int i = 0; i < count; i++) {
            draw.circle(at.set(places[3 * i], places[3 * i + 1], places[3 * i + 2]), RING * earshot, COLOR);
            draw.text(at, String.valueOf(noises[i]), COLOR);
        }
    }
}
