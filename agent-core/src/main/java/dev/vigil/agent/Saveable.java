package dev.vigil.agent;

/**
 * Lets a task made by {@link Behaviors#perAgent} put its fields into snapshots. One that does not implement this starts
 * again after a restore.
 */
public interface Saveable {
    void save(SnapshotWriter out);

    /** Reads what {@link #save} wrote, into a fresh object. The world is not yet restored, so leave it alone. */
    void load(SnapshotReader in);
}
