package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link SnapshotWriter} wrote. Every method throws {@link SnapshotException} on data that makes no sense.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class SnapshotReader {
    /** For Vigil alone. */
    protected SnapshotReader() {}

    /** The version of Vigil's format that the snapshot was written in: 1 for Vigil 1.0, and 2 from 1.1 on. */
    public abstract int version();

    /** Refuses the snapshot as damaged unless {@code valid}. {@code what} names the value that was read. */
    public abstract void require(boolean valid, String what);

    /** Adds a line to the {@link RestoreReport}, about something that will not come back exactly as it was saved. */
    public abstract void note(String subject, String what);

    /** The clock of the world that was saved, in {@link Ticks}. */
    public abstract long exactTime();

    public abstract boolean readBoolean();

    public abstract int readInt();

    /** Reads an int that says how many items follow. It is refused if they cannot fit, so it is safe to allocate for. */
    public abstract int readCount();

    public abstract long readLong();

    public abstract double readDouble();

    public abstract String readString();

    /** Reads one of {@code constants}, the enum's {@code values()}, by name. */
    public abstract <E extends Enum<E>> E readEnum(E[] constants);

    /** Reads into {@code out} and returns it. */
    public abstract Vec readVec(Vec out);

    public abstract GameTag readTag();

    public abstract @Nullable AiActor readActor();

    public abstract Agent<?> readAgent();

    /** Reads null, or an object of this class. */
    public abstract <T> @Nullable T readObject(Class<T> type);
}
