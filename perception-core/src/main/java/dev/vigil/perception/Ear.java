package dev.vigil.perception;

import dev.vigil.agent.GameTag;
import org.jspecify.annotations.Nullable;

/** The channel of hearing. It keeps the last noise in fields of its own, so that hearing one touches no other object. */
final class Ear extends Channel {
    private double x;
    private double y;
    private double z;
    private double level;
    private long time;
    private @Nullable GameTag tag;

    Ear(Memory memory, Hearing hearing) {
        super(memory, hearing);
    }

    /** Reads a little of everything that hearing or forgetting will. The result means nothing. */
    long touch() {
        return time + due + (size == 0 ? 0 : entries.key(start) + entries.time(end() - 1));
    }

    void setLast(Stimulus noise) {
        x = noise.position.x;
        y = noise.position.y;
        z = noise.position.z;
        level = noise.strength;
        time = noise.time;
        tag = noise.tag;
    }

    /** Its time is 0 until something has been heard. */
    Stimulus last(Stimulus out) {
        out.set(out.position.set(x, y, z), time, level, tag);
        return out;
    }
}
