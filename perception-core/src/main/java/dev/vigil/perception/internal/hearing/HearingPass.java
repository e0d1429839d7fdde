package dev.vigil.perception.internal.hearing;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.perception.Noise;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.memory.TargetTable;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseReader;
import dev.vigil.perception.internal.sense.SenseWriter;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each listener the noises of one update that it hears, in the order in which they were emitted. */
public final class HearingPass {
    private final MemoryStore store;
    private final WorldInternals world;
    private final MemoryWriter writer;
    private final Acoustics acoustics;
    private final ListenerTable listeners;
    private final HearingBroadPhase broadPhase;
    private final HearingBroadPhase.Receiver receiver = this::hear;
    private final Percept scratch = new Percept();
    private NoiseQueue waiting = new NoiseQueue();
    private NoiseQueue sounding = new NoiseQueue();
    private boolean listenersChanged;

    // For each noise that is sounding: its percept, whom it is remembered as coming from, and that actor's side.
    private final IntList percepts = new IntList();
    private final IntList targets = new IntList();
    private final IntList sides = new IntList();

    public HearingPass(MemoryStore store, MemoryWriter writer, Acoustics acoustics) {
        this.store = store;
        this.writer = writer;
        this.acoustics = acoustics;
        world = WorldInternals.of(store.world);
        listeners = new ListenerTable(store);
        broadPhase = new HearingBroadPhase(store, listeners);
    }

    public void emit(NoiseSettings noise, Vec at, @Nullable AiActor source) {
        waiting.add(noise, at, source);
    }

    /** The noises of the latest update, heard or not. They are not saved. */
    public NoiseQueue latest() {
        return sounding;
    }

    public void listenersChanged() {
        listenersChanged = true;
    }

    public void run(long now) {
        NoiseQueue spent = sounding;
        spent.clear();
        sounding = waiting;
        waiting = spent;
        if (sounding.size() == 0 || listeners.count() == 0) {
            return;
        }
        if (listenersChanged) {
            listenersChanged = false;
            listeners.rebuild();
        }
        describeNoises(now);
        // Only the trace has a use for a noise that is in range but too quiet.
        broadPhase.search(sounding, world.isAnyoneTraced());
        broadPhase.drain(receiver);
        while (percepts.size > 0) {
            store.percepts.release(percepts.removeLast());
        }
    }

    /** What a removed actor caused is still heard, as coming from nobody. */
    private void describeNoises(long now) {
        targets.clear();
        sides.clear();
        for (int i = 0; i < sounding.size(); i++) {
            percepts.add(store.percepts.add(
                    scratch.set(sounding.place(i, scratch.position), now, 0, sounding.noise(i).tag)));
            AiActor source = sounding.source(i);
            if (source == null || source.isRemoved()) {
                targets.add(TargetTable.NOBODY);
                sides.add(source == null ? 0 : world.diplomacy().side(source.faction()));
            } else {
                int slot = store.poses.slotOf(source);
                targets.add(store.targets.ofSlot(slot));
                sides.add(store.poses.side(slot));
            }
        }
    }

    private boolean isHeard(int listener, int noise, double distance) {
        int channel = listeners.channel(listener);
        int row = store.channels.owner(channel);
        boolean heeded = sounding.source(noise) == null
                || (store.targets.slot(targets.items[noise]) != listeners.slot(listener)
                        && store.memories.admits(row, store.channels.settings(channel).attitudes, sides.items[noise]));
        return heeded
                && store.channels.isEnabled(channel)
                && !store.poses.isDead(listeners.slot(listener))
                && acoustics.isHeard(store.memories.agent(row), listeners.hearing(listener), sounding, noise, distance);
    }

    private void hear(int listener, int noise, double distance) {
        if (isHeard(listener, noise, distance)) {
            int channel = listeners.channel(listener);
            int percept = percepts.items[noise];
            double level = acoustics.level();
            store.clues.setNoise(store.channels.owner(channel), percept, level);
            writer.put(channel, targets.items[noise], false, store.now(), percept, level);
            writer.announceGain(
                    channel,
                    targets.items[noise],
                    store.percepts.readForEvent(percept, level, scratch),
                    sounding.noise(noise).messages);
        }
    }

    public void clear() {
        waiting.clear();
        sounding.clear();
    }

    public void compact() {
        broadPhase.compact();
    }

    public void save(SenseWriter out) {
        waiting.save(out);
    }

    /** {@code inside} gives the settings of a noise */
    public void load(SenseReader senses, Function<Noise, NoiseSettings> inside, List<Runnable> steps) {
        SnapshotReader in = senses.plain();
        while (in.readBoolean()) {
            AiActor source = in.readActor();
            Vec at = store.world.space().flatten(senses.readPercept().position);
            NoiseSettings noise = inside.apply(NoiseSettings.load(in));
            steps.add(() -> emit(noise, at, source));
        }
    }
}
