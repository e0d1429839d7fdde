package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/** A question for {@link Occlusion}. The asker reuses the object, so do not keep it. */
public final class Sightline {
    private final Vec from = new Vec();
    private final Vec to = new Vec();
    private @Nullable AiActor viewer;
    private @Nullable AiActor target;

    public Sightline() {}

    /** Aims this line between two points that belong to no actor. */
    public Sightline set(Vec from, Vec to) {
        return set(from, to, null, null);
    }

    /** Aims this line from a viewer's eye at a point of a target. */
    public Sightline set(Vec from, Vec to, @Nullable AiActor viewer, @Nullable AiActor target) {
        this.from.set(from);
        this.to.set(to);
        this.viewer = viewer;
        this.target = target;
        return this;
    }

    /** The eye. */
    public Vec from() {
        return from;
    }

    /** The point looked at. */
    public Vec to() {
        return to;
    }

    /** Who looks, if anyone. A physics ray should ignore this actor's body. */
    public @Nullable AiActor viewer() {
        return viewer;
    }

    /** Who is looked at, if anyone. A physics ray should ignore this actor's body. */
    public @Nullable AiActor target() {
        return target;
    }
}
