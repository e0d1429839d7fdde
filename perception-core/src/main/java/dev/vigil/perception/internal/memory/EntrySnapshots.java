package dev.vigil.perception.internal.memory;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.Sight;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.PerceptPool;
import dev.vigil.perception.internal.sense.SenseReader;
import dev.vigil.perception.internal.sense.SenseSettings;
import dev.vigil.perception.internal.sense.SenseWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Saves and loads the entries of a channel. They name actors by id, so that nothing depends on how they were packed. */
public final class EntrySnapshots {
    private final MemoryStore store;
    private final MemoryReader reader;
    private final MemoryWriter writer;
    private final Percept scratch = new Percept();

    public EntrySnapshots(MemoryStore store, MemoryReader reader, MemoryWriter writer) {
        this.store = store;
        this.reader = reader;
        this.writer = writer;
    }

    public void save(int channel, SenseWriter senses) {
        SnapshotWriter out = senses.plain();
        EntryPool entries = store.entries;
        store.channels.sort(channel);
        out.writeInt(store.channels.end(channel) - store.channels.start(channel));
        for (int entry = store.channels.start(channel); entry < store.channels.end(channel); entry++) {
            out.writeActor(store.actorOf(entry));
            out.writeBoolean(entries.isHeld(entry));
            senses.writeTime(entries.since(entry));
            senses.writePercept(reader.read(entry, scratch));
            if (reader.follows(entry) && entries.since(entry) < scratch.time) {
                store.history.savePrevious(entries.target(entry), out);
            }
        }
    }

    /**
     * Returns what puts the entries into a channel.
     *
     * @param isPlainSight whether the entries that are held follow the {@link SightingHistory}
     */
    public IntConsumer load(
            Agent<?> agent, SenseSettings settings, boolean enabled, boolean isPlainSight, SenseReader senses) {
        SnapshotReader in = senses.plain();
        List<IntConsumer> steps = new ArrayList<>();
        AiActor previous = null;
        for (int i = 0, count = in.readCount(); i < count; i++) {
            AiActor actor = in.readActor();
            boolean ordered = actor == null
                    ? i == 0 && !(settings.trait instanceof Sight)
                    : previous == null || previous.id() < actor.id();
            in.require(ordered && actor != agent.actor(), "remembered actor");
            previous = actor;
            boolean held = in.readBoolean();
            long since = senses.readTime();
            Percept percept = senses.readPercept();
            in.require(
                    since >= 0 && since <= in.exactTime() && (!held || (enabled && settings.sense.isContinuous())),
                    "memory");
            in.require(since == percept.time || !(settings.trait instanceof Hearing), "time of a noise");
            steps.add(
                    held && isPlainSight
                            ? loadSighting(actor, since, percept, in)
                            : channel -> writer.replace(channel, put(channel, actor, held, since), percept));
        }
        return channel -> steps.forEach(step -> step.accept(channel));
    }

    private IntConsumer loadSighting(@Nullable AiActor actor, long since, Percept latest, SnapshotReader in) {
        in.require(latest.time == in.exactTime(), "time of a sighting");
        IntConsumer inSight = channel -> {
            put(channel, actor, true, since);
            store.history.restoreLatest(store.targets.obtain(actor), latest.position, latest.time);
        };
        if (since == latest.time) {
            return inSight;
        }
        Vec earlier = in.readVec(new Vec());
        long time = in.readLong();
        in.require(earlier.isFinite() && time >= since && time < latest.time, "earlier sighting");
        return inSight.andThen(channel -> store.history.restorePrevious(store.targets.obtain(actor), earlier, time));
    }

    private int put(int channel, @Nullable AiActor actor, boolean held, long since) {
        return writer.put(channel, store.targets.obtain(actor), held, since, PerceptPool.NONE, 1);
    }
}
