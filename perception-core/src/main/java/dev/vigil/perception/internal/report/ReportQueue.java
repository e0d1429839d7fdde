package dev.vigil.perception.internal.report;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Loss;
import dev.vigil.perception.Sense;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.memory.TargetTable;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseReader;
import dev.vigil.perception.internal.sense.SenseSettings;
import dev.vigil.perception.internal.sense.SenseWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds the blows, and the reports of the game's own senses, until the senses next run, and then gives them to memory. */
public final class ReportQueue {
    /** Reused. */
    private static final class Report {
        final Percept stimulus = new Percept();
        Agent<?> observer;
        Sense sense;

        @Nullable
        AiActor source;

        Report(Agent<?> observer, Sense sense) {
            this.observer = observer;
            this.sense = sense;
        }
    }

    private final MemoryStore store;
    private final MemoryReader reader;
    private final MemoryWriter writer;

    /** The first {@link #size} are waiting. */
    private List<Report> reports = new ArrayList<>();

    private int size;

    /** Whether some continuous sense may be perceiving an actor, and so has to be checked for losses. */
    private boolean holding;

    public ReportQueue(MemoryStore store, MemoryReader reader, MemoryWriter writer) {
        this.store = store;
        this.reader = reader;
        this.writer = writer;
    }

    /** Does nothing if the observer lacks the sense. */
    public void add(
            Agent<?> observer, Sense sense, @Nullable AiActor source, Vec at, double strength, @Nullable GameTag tag) {
        if (channelOf(observer, sense) == ChannelTable.NONE) {
            return;
        }
        if (size == reports.size()) {
            reports.add(new Report(observer, sense));
        }
        Report report = reports.get(size++);
        report.observer = observer;
        report.sense = sense;
        report.source = source;
        report.stimulus.set(at, 0, strength, tag);
    }

    private int channelOf(Agent<?> observer, Sense sense) {
        return store.memories.channel(store.memories.rowOf(observer), sense);
    }

    public void run(long now) {
        boolean wasHolding = holding;
        holding = false;
        for (int i = 0; i < size; i++) {
            deliver(reports.get(i), now);
            reports.get(i).source = null;
        }
        size = 0;
        IntList continuous = store.lists.continuous;
        for (int i = 0; wasHolding && i < continuous.size; i++) {
            loseUnreported(continuous.items[i], now);
        }
    }

    /** What a removed actor caused is still perceived by an instant sense, as coming from nobody. */
    private void deliver(Report report, long now) {
        int channel = report.observer.isActive() ? channelOf(report.observer, report.sense) : ChannelTable.NONE;
        if (channel == ChannelTable.NONE || !store.memories.isOn(channel)) {
            return;
        }
        boolean continuous = store.channels.settings(channel).sense.isContinuous();
        AiActor source = report.source;
        if (source != null
                && (source == report.observer.actor()
                        || !store.detects(channel, source)
                        || (continuous && source.isRemoved()))) {
            return;
        }
        report.stimulus.time = now;
        int target = source == null || source.isRemoved() ? TargetTable.NOBODY : store.targets.obtain(source);
        writer.perceive(channel, target, report.stimulus);
        holding |= continuous;
    }

    private void loseUnreported(int channel, long now) {
        store.channels.sort(channel);
        for (int entry = store.channels.start(channel); entry < store.channels.end(channel); entry++) {
            if (store.entries.isHeld(entry) && reader.timeOf(entry) < now) {
                AiActor target = store.actorOf(entry);
                writer.lose(
                        channel,
                        entry,
                        target == null || store.detects(channel, target) ? Loss.OUT_OF_RANGE : Loss.IGNORED);
            }
        }
    }

    /** What is restored next may be held. */
    public void clear() {
        size = 0;
        holding = true;
        compact();
    }

    public void compact() {
        reports = new ArrayList<>(reports.subList(0, size));
    }

    public void save(SenseWriter senses) {
        SnapshotWriter out = senses.plain();
        for (Report report : reports.subList(0, size)) {
            if (report.observer.isActive()) {
                out.writeBoolean(true);
                out.writeActor(report.source);
                senses.writePercept(report.stimulus);
                out.writeAgent(report.observer);
                senses.plain().writeString(report.sense.name());
            }
        }
        out.writeBoolean(false);
    }

    /** {@code sensesOf} gives the settings that the snapshot holds for an agent */
    public void load(SenseReader senses, Function<Agent<?>, List<SenseSettings>> sensesOf, List<Runnable> steps) {
        SnapshotReader in = senses.plain();
        while (in.readBoolean()) {
            AiActor source = in.readActor();
            Percept stimulus = senses.readPercept();
            Agent<?> observer = in.readAgent();
            String name = senses.plain().readString();
            Sense named = sensesOf.apply(observer).stream()
                    .filter(settings -> settings.trait instanceof CustomSense || settings.trait instanceof DamageSense)
                    .map(settings -> settings.sense)
                    .filter(sense -> sense.name().equals(name))
                    .findFirst()
                    .orElse(null);
            in.require(named != null, "sense of a report");
            steps.add(() -> add(
                    observer,
                    Objects.requireNonNull(named),
                    source,
                    stimulus.position,
                    stimulus.strength,
                    stimulus.tag));
        }
    }
}
