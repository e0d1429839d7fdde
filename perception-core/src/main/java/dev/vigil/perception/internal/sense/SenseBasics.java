package dev.vigil.perception.internal.sense;

import dev.vigil.agent.Attitude;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;

/**
 * The settings that every sense has.
 *
 * @param maxAge in ticks
 * @param attitudes an {@link AttitudeMask}
 */
public record SenseBasics(long maxAge, int attitudes, boolean dominant) {
    public static final SenseBasics DEFAULT = new SenseBasics(Ticks.of(5), AttitudeMask.of(Attitude.HOSTILE), false);

    public void save(SnapshotWriter out) {
        out.writeLong(maxAge);
        out.writeInt(attitudes);
        out.writeBoolean(dominant);
    }

    public static SenseBasics load(SnapshotReader in) {
        SenseBasics read = new SenseBasics(in.readLong(), in.readInt(), in.readBoolean());
        in.require(read.maxAge >= 0 && read.attitudes > 0 && read.attitudes <= AttitudeMask.ALL, "sense settings");
        return read;
    }
}
