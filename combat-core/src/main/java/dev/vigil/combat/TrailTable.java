package dev.vigil.combat;

import dev.vigil.agent.AiActor;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every fighter's {@link Trail} by its place in the {@link Roster}, packed so that following all of them touches no fighter. */
final class TrailTable {
    private static final int FROM = 0;
    private static final int TO = 3;
    /** Negative while the trail is not known. */
    private static final int STRIDE = 6;

    private static final int RADIUS = 7;
    private static final int WIDTH = 8;

    private double[] values = {};
    private @Nullable AiActor[] actors = {};

    void put(int place, AiActor actor, double radius, Trail trail) {
        if (place == actors.length) {
            actors = Arrays.copyOf(actors, place + place / 2 + 8);
            values = Arrays.copyOf(values, WIDTH * actors.length);
        }
        actors[place] = actor;
        setRadius(place, radius);
        write(place, trail);
    }

    void setRadius(int place, double radius) {
        values[WIDTH * place + RADIUS] = radius;
    }

    double radius(int place) {
        return values[WIDTH * place + RADIUS];
    }

    AiActor actor(int place) {
        return Objects.requireNonNull(actors[place]);
    }

    Trail read(int place, Trail out) {
        int at = WIDTH * place;
        out.from.set(values[at + FROM], values[at + FROM + 1], values[at + FROM + 2]);
        out.to.set(values[at + TO], values[at + TO + 1], values[at + TO + 2]);
        out.known = values[at + STRIDE] >= 0;
        out.stride = Math.max(0, values[at + STRIDE]);
        return out;
    }

    void write(int place, Trail trail) {
        int at = WIDTH * place;
        values[at + FROM] = trail.from.x;
        values[at + FROM + 1] = trail.from.y;
        values[at + FROM + 2] = trail.from.z;
        values[at + TO] = trail.to.x;
        values[at + TO + 1] = trail.to.y;
        values[at + TO + 2] = trail.to.z;
        values[at + STRIDE] = trail.known ? trail.stride : -1;
    }

    void forget(int place) {
        values[WIDTH * place + STRIDE] = -1;
    }

    void move(int from, int to) {
        actors[to] = actors[from];
        System.arraycopy(values, WIDTH * from, values, WIDTH * to, WIDTH);
    }

    /** Lets go of the actors from this place on. */
    void truncate(int size) {
        Arrays.fill(actors, size, actors.length, null);
    }
}
