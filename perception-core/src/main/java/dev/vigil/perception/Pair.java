package dev.vigil.perception;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import org.jspecify.annotations.Nullable;

/** What one observer's {@link Gaze} keeps about one actor that is in a zone, or is still a suspect. Reused. */
final class Pair {
    /** What the rays last said, since the actor entered a zone. */
    enum Line {
        UNKNOWN,
        CLEAR,
        BLOCKED
    }

    int body;

    @Nullable
    Pair next;

    /** Where a ray last found the actor. Memory gets nothing newer, so a skipped ray gives nothing away. */
    final Stimulus glimpse = new Stimulus();

    Line line = Line.UNKNOWN;

    /** How many updates in a row it has wanted a ray in vain. */
    int waited;

    /** A bit for each point found blocked by a test that ran out of rays. */
    int tried;

    /** Awareness, below 1. It is above 0 just while the actor is a suspect. */
    double level;

    /** The awareness that has been earned if the first ray turns out clear. */
    double banked;

    /** The finite rate of the previous update, or 0. */
    double lastRate;

    /** Whether the actor was a suspect in view in the previous update. */
    boolean glimpsed;

    // The rest is worked out anew in each update.

    /** Why it fails the tests that need no ray; null if it passes. */
    @Nullable
    Loss loss;

    /** Awareness a second; infinite to detect at once. */
    double rate;

    /** A bit for each point that passes. */
    int points;

    double distanceSquared;

    void reset(int newBody) {
        body = newBody;
        level = 0;
        glimpsed = false;
        glimpse.clear();
        leaveZones();
    }

    void leaveZones() {
        line = Line.UNKNOWN;
        waited = 0;
        tried = 0;
        banked = 0;
        lastRate = 0;
    }

    /** Takes over what a snapshot holds. */
    void copy(Pair saved) {
        glimpse.set(saved.glimpse);
        line = saved.line;
        waited = saved.waited;
        tried = saved.tried;
        level = saved.level;
        banked = saved.banked;
        lastRate = saved.lastRate;
        glimpsed = saved.glimpsed;
    }

    void save(SnapshotWriter out) {
        glimpse.save(out);
        out.writeEnum(line);
        out.writeInt(waited);
        out.writeInt(tried);
        out.writeDouble(level);
        out.writeDouble(banked);
        out.writeDouble(lastRate);
        out.writeBoolean(glimpsed);
    }

    static Pair load(SnapshotReader in) {
        Pair read = new Pair();
        read.glimpse.set(Stimulus.load(in));
        read.line = in.readEnum(Line.values());
        read.waited = in.readInt();
        read.tried = in.readInt();
        read.level = in.readDouble();
        read.banked = in.readDouble();
        read.lastRate = in.readDouble();
        read.glimpsed = in.readBoolean();
        in.require(read.waited >= 0 && read.level >= 0 && read.level < 1, "awareness");
        in.require(
                read.banked >= 0 && read.banked <= 1 && read.lastRate >= 0 && Double.isFinite(read.lastRate),
                "awareness");
        return read;
    }
}
