package dev.vigil.agent;

import org.jspecify.annotations.Nullable;

/**
 * Writes part of a snapshot. Read the same values in the same order from the {@link SnapshotReader}.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class SnapshotWriter {
    /** For Vigil alone. */
    protected SnapshotWriter() {}

    public abstract void writeBoolean(boolean value);

    public abstract void writeInt(int value);

    /** Small numbers, of either sign, take few bytes. */
    public abstract void writeLong(long value);

    public abstract void writeDouble(double value);

    public abstract void writeString(String value);

    /** Writes the constant's name. */
    public void writeEnum(Enum<?> value) {
        writeString(value.name());
    }

    public void writeVec(Vec value) {
        writeDouble(value.x);
        writeDouble(value.y);
        writeDouble(value.z);
    }

    public void writeTag(GameTag value) {
        writeString(value.name());
    }

    /** A removed actor comes back as a stale handle with its id, name, faction and last pose. */
    public abstract void writeActor(@Nullable AiActor actor);

    /** The agent must be active. */
    public abstract void writeAgent(Agent<?> agent);

    /**
     * Writes null, or an object by its {@link Codec}.
     *
     * @param holder where the object is kept, for the error if it has no codec
     */
    public abstract void writeObject(@Nullable Object value, String holder);
}
