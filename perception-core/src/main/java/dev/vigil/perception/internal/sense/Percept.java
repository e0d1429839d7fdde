package dev.vigil.perception.internal.sense;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import org.jspecify.annotations.Nullable;

/** What one sense perceived at one time: the inside of a {@code Stimulus}. Its time is 0 while it holds nothing. */
public final class Percept {
    public final Vec position = new Vec();
    public final Vec velocity = new Vec();
    public long time;
    public double strength;
    public @Nullable GameTag tag;

    public Percept() {}

    public Percept set(Percept other) {
        velocity.set(other.velocity);
        position.set(other.position);
        time = other.time;
        strength = other.strength;
        tag = other.tag;
        return this;
    }

    /** With no velocity. */
    public Percept set(Vec at, long when, double howStrong, @Nullable GameTag what) {
        position.set(at);
        velocity.set(0, 0, 0);
        time = when;
        strength = howStrong;
        tag = what;
        return this;
    }

    /** Sets the velocity from where the same actor was at an earlier time. One too great for a double is taken as 0. */
    public void deriveVelocity(Vec earlier, long then) {
        double rate = (double) Ticks.PER_SECOND / (time - then);
        velocity.set((position.x - earlier.x) * rate, (position.y - earlier.y) * rate, (position.z - earlier.z) * rate);
        if (!velocity.isFinite()) {
            velocity.set(0, 0, 0);
        }
    }
}
