package dev.vigil.agent;

/**
 * Writes and reads one class of the game's objects, for snapshots. Strings, boxed numbers and booleans, points, tags,
 * factions and actors need none, nor does the value of an enum key. Register it with {@link AiWorld.Builder#codec}.
 */
public interface Codec<T> {
    /** Equal objects must give equal bytes. */
    void write(T value, SnapshotWriter out);

    T read(SnapshotReader in);
}
