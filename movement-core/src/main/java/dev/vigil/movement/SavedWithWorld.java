package dev.vigil.movement;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Stateful;

/** Lets a {@link Navigator} or a {@link Mover} put state of its own into the world's snapshots. By default it has none. */
public interface SavedWithWorld extends Stateful {
    @Override
    default void save(SnapshotWriter out) {}

    @Override
    default Runnable load(SnapshotReader in) {
        return () -> {};
    }
}
