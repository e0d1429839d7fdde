package dev.vigil.combat.internal.ability;

import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.combat.internal.store.CheckedReads;

/** Hands out the handles of attacks, from 1. */
public final class AttackCounter {
    private long latest;

    public long next() {
        return ++latest;
    }

    public void save(SnapshotWriter out) {
        out.writeLong(latest);
    }

    public Runnable load(SnapshotReader in) {
        long saved = CheckedReads.counter(in, "number of attacks");
        return () -> latest = saved;
    }
}
