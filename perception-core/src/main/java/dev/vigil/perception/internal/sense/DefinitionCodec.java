package dev.vigil.perception.internal.sense;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.perception.SenseTrait;

/** Saves and loads the public traits, whose constructors the machinery cannot reach. */
public interface DefinitionCodec {
    /** A value that is equal for traits that are saved alike. */
    Object identity(SenseTrait<?> trait);

    void save(SenseTrait<?> trait, SnapshotWriter out);

    SenseSettings load(SnapshotReader in);
}
