package dev.vigil.perception.internal.sight;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.perception.Loss;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one observer keeps about one actor that is in a zone, or is still a suspect. Reused. */
public final class SightPair {
    /** What the rays last said, since the actor entered a zone. Format 1 holds the names. */
    enum Line {
        UNKNOWN,
        CLEAR,
        BLOCKED
    }

    /** In the order that a snapshot numbers them. */
    private static final List<Line> LINES = List.of(Line.UNKNOWN, Line.CLEAR, Line.BLOCKED);

    int target;

    /** The percept of where a ray last found the actor. Memory gets nothing newer, so a skipped ray gives nothing away. */
    int glimpse;

    @Nullable
    SightPair next;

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

    SightPair() {}

    public int target() {
        return target;
    }

    public double awareness() {
        return level;
    }

    public boolean isGlimpsed() {
        return glimpsed;
    }

    /** The observer's next pair, in order of id. */
    public @Nullable SightPair next() {
        return next;
    }

    void reset(int newTarget) {
        target = newTarget;

        level = 0;
        glimpsed = false;
        leaveZones();
    }

    void leaveZones() {
        line = Line.UNKNOWN;
        waited = 0;
        tried = 0;
        banked = 0;
        lastRate = 0;
    }

    void save(SnapshotWriter out) {
        out.writeInt(LINES.indexOf(line));
        out.writeInt(waited);
        out.writeInt(tried);
        out.writeDouble(level);
        out.writeDouble(banked);
        out.writeDouble(lastRate);
        out.writeBoolean(glimpsed);
    }

    /** It has no target or glimpse yet. */
    static SightPair load(SnapshotReader in) {
        SightPair read = new SightPair();
        read.line = in.version() == 1 ? in.readEnum(Line.values()) : readLine(in);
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

    private static Line readLine(SnapshotReader in) {
        int number = in.readInt();
        in.require(number >= 0 && number < LINES.size(), "result of a ray");
        return LINES.get(number);
    }
}
