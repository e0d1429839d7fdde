package dev.vigil.agent;

/**
 * Something outside the systems that puts state of its own into the world's snapshots, as a level with doors does. Implement
 * it in an {@link Occlusion} that changes. It is saved once, however many systems {@linkplain SystemSetup#uses use} it.
 */
public interface Stateful {
    /** Writes the state. Equal states must give equal bytes. */
    void save(SnapshotWriter out);

    /**
     * Reads what {@link #save} wrote and checks it, changing nothing, since the snapshot may yet be refused.
     *
     * @return puts what was read in place; it must not fail
     */
    Runnable load(SnapshotReader in);
}
