package dev.vigil.movement;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;

/** Lets a {@link Navigator} or a {@link Mover} put state of its own into the world's snapshots. By default it has none. */
public interface SavedWithWorld {
    /** Writes the state. Equal states must give equal bytes. */
    default void save(SnapshotWriter out) {}

    /**
     * Reads what {@link #save} wrote and checks it, changing nothing, since the snapshot may yet be refused.
     *
     * @return puts what was read in place; it must not fail
     */
    default Runnable load(SnapshotReader in) {
        return () -> {};
    }
}
