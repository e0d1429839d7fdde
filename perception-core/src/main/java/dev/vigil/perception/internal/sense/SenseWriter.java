package dev.vigil.perception.internal.sense;

import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Writes the values that recur in perception's part of one snapshot. {@link SenseReader} reads them. A sense's
 * settings are written as their number, and in full only the first time.
 */
public final class SenseWriter {
    // The parts of a percept that follow. One that is left out is zero.
    static final int POSITION = 1;
    static final int VELOCITY = 2;
    static final int TIME = 4;
    static final int STRENGTH = 8;
    static final int TAG = 16;

    private final SnapshotWriter out;
    private final long now;
    private final DefinitionCodec codec;

    /** By value, so that equal states give equal bytes whether or not their agents share the objects. */
    private final Map<Object, Integer> traits = new HashMap<>();

    /** Spares working that value out for each agent. */
    private final IdentityHashMap<SenseSettings, Integer> written = new IdentityHashMap<>();

    public SenseWriter(SnapshotWriter out, long now, DefinitionCodec codec) {
        this.out = out;
        this.now = now;
        this.codec = codec;
    }

    public SnapshotWriter plain() {
        return out;
    }

    /** As an age, which takes fewer bytes. */
    public void writeTime(long time) {
        out.writeLong(now - time);
    }

    public void writePercept(Percept percept) {
        GameTag tag = percept.tag;
        int parts = (isZero(percept.position) ? 0 : POSITION)
                | (isZero(percept.velocity) ? 0 : VELOCITY)
                | (percept.time == 0 ? 0 : TIME)
                | (isZero(percept.strength) ? 0 : STRENGTH)
                | (tag == null ? 0 : TAG);
        out.writeInt(parts);
        if ((parts & POSITION) != 0) {
            out.writeVec(percept.position);
        }
        if ((parts & VELOCITY) != 0) {
            out.writeVec(percept.velocity);
        }
        if ((parts & TIME) != 0) {
            writeTime(percept.time);
        }
        if ((parts & STRENGTH) != 0) {
            out.writeDouble(percept.strength);
        }
        if (tag != null) {
            out.writeTag(tag);
        }
    }

    private static boolean isZero(Vec value) {
        return isZero(value.x) && isZero(value.y) && isZero(value.z);
    }

    /** Not -0, which must come back as it was. */
    private static boolean isZero(double value) {
        return Double.doubleToRawLongBits(value) == 0;
    }

    public void writeSettings(SenseSettings settings) {
        Integer number = written.get(settings);
        int fresh = traits.size();
        if (number == null) {
            number = traits.computeIfAbsent(codec.identity(settings.trait), unused -> fresh);
            written.put(settings, number);
        }
        out.writeInt(number);
        if (number == fresh) {
            codec.save(settings.trait, out);
        }
    }
}
