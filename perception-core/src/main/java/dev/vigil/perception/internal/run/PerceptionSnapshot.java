package dev.vigil.perception.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.perception.internal.hearing.HearingPass;
import dev.vigil.perception.internal.list.IntList;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.EntrySnapshots;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.report.AlertQueue;
import dev.vigil.perception.internal.report.ReportQueue;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseReader;
import dev.vigil.perception.internal.sense.SenseSettings;
import dev.vigil.perception.internal.sense.SenseWriter;
import dev.vigil.perception.internal.sight.SightPass;
import dev.vigil.perception.internal.sight.SightSettings;
import dev.vigil.perception.internal.tracking.AttitudeChanges;
import dev.vigil.perception.internal.tracking.WatchTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;

/** The order of the parts in a snapshot. Each saves itself, and loads into steps that run once all has been accepted. */
public final class PerceptionSnapshot {
    private final MemoryStore store;
    private final MemoryWriter writer;
    private final EntrySnapshots entries;
    private final SightPass sight;
    private final HearingPass hearing;
    private final ReportQueue reports;
    private final AlertQueue alerts;
    private final WatchTable watches;
    private final AttitudeChanges attitudes;
    private final SenseHost host;
    private final Percept scratch = new Percept();

    PerceptionSnapshot(
            MemoryStore store,
            MemoryReader reader,
            MemoryWriter writer,
            SightPass sight,
            HearingPass hearing,
            ReportQueue reports,
            AlertQueue alerts,
            WatchTable watches,
            AttitudeChanges attitudes,
            SenseHost host) {
        this.store = store;
        this.writer = writer;
        this.sight = sight;
        this.hearing = hearing;
        this.reports = reports;
        this.alerts = alerts;
        this.watches = watches;
        this.attitudes = attitudes;
        this.host = host;
        entries = new EntrySnapshots(store, reader, writer);
    }

    public void save(SnapshotWriter out) {
        SenseWriter senses = new SenseWriter(out, store.now(), host.traits());
        attitudes.save(out);
        sight.appearances.saveSilhouettes(out);
        IntList rows = store.memories.inOrder();
        for (int i = 0; i < rows.size; i++) {
            if (store.memories.isInUse(rows.items[i])) {
                out.writeBoolean(true);
                saveMemory(rows.items[i], senses);
            }
        }
        out.writeBoolean(false);
        hearing.save(senses);
        reports.save(senses);
        alerts.save(senses);
        sight.appearances.saveAppearances(out);
    }

    private void saveMemory(int row, SenseWriter senses) {
        SnapshotWriter out = senses.plain();
        ChannelTable channels = store.channels;
        out.writeAgent(store.memories.agent(row));
        senses.writePercept(store.clues.readNoise(row, scratch));
        int first = store.memories.firstChannel(row);
        int count = 0;
        for (int channel = first; channel != ChannelTable.NONE; channel = channels.next(channel)) {
            count++;
        }
        out.writeInt(count);
        for (int channel = first; channel != ChannelTable.NONE; channel = channels.next(channel)) {
            senses.writeSettings(channels.settings(channel));
            out.writeBoolean(channels.isEnabled(channel));
            boolean keepsPairs = channels.settings(channel) instanceof SightSettings && sight.pairs.keepsPairs(row);
            out.writeBoolean(keepsPairs);
            if (keepsPairs) {
                sight.pairs.save(row, senses);
            }
            entries.save(channel, senses);
        }
        watches.save(row, senses);
    }

    public Runnable load(SnapshotReader in) {
        SenseReader senses = new SenseReader(in, host.traits());
        List<Runnable> steps = new ArrayList<>();
        Map<Long, List<SenseSettings>> sensesOf = new HashMap<>();
        attitudes.load(in, steps);
        sight.appearances.loadSilhouettes(in, steps);
        while (in.readBoolean()) {
            Agent<?> agent = in.readAgent();
            in.require(sensesOf.put(agent.id(), loadMemory(agent, senses, steps)) == null, "memory");
        }
        hearing.load(senses, host.noises(), steps);
        reports.load(senses, agent -> sensesOf.getOrDefault(agent.id(), List.of()), steps);
        steps.add(alerts.load(senses));
        sight.appearances.loadAppearances(in, steps);
        return () -> steps.forEach(Runnable::run);
    }

    private List<SenseSettings> loadMemory(Agent<?> agent, SenseReader senses, List<Runnable> steps) {
        Percept lastNoise = senses.readPercept();
        steps.add(() -> {
            int percept = store.percepts.addUnlessEmpty(lastNoise);
            store.clues.setNoise(store.enlist(agent), percept, lastNoise.strength);
            store.percepts.release(percept);
        });
        List<SenseSettings> all = new ArrayList<>();
        for (int count = senses.plain().readCount(); count > 0; count--) {
            SenseSettings settings = senses.readSettings();
            senses.plain().require(all.stream().noneMatch(other -> other.sense.equals(settings.sense)), "sense");
            all.add(settings);
            steps.add(loadChannel(agent, settings, senses));
        }
        watches.load(agent, senses, steps);
        return all;
    }

    private Runnable loadChannel(Agent<?> agent, SenseSettings settings, SenseReader senses) {
        SnapshotReader in = senses.plain();
        boolean enabled = in.readBoolean();
        boolean keepsPairs = in.readBoolean();
        boolean isSight = settings instanceof SightSettings;
        in.require(isSight || !keepsPairs, "sense with suspects");
        IntConsumer pairs = keepsPairs ? sight.pairs.load(agent, senses) : channel -> {};
        IntConsumer remembered = entries.load(agent, settings, enabled, isSight && !keepsPairs, senses);
        return () -> {
            int channel = writer.tune(store.enlist(agent), settings);
            store.channels.setEnabled(channel, enabled);
            pairs.accept(channel);
            remembered.accept(channel);
        };
    }
}
