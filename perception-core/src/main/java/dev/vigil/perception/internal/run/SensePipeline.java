package dev.vigil.perception.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.spi.Vitals;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.perception.Loss;
import dev.vigil.perception.internal.debug.MemoryDisplay;
import dev.vigil.perception.internal.hearing.Acoustics;
import dev.vigil.perception.internal.hearing.HearingPass;
import dev.vigil.perception.internal.memory.Expiry;
import dev.vigil.perception.internal.memory.MemoryKnowledge;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryTable;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.report.AlertQueue;
import dev.vigil.perception.internal.report.ProbePass;
import dev.vigil.perception.internal.report.ReportQueue;
import dev.vigil.perception.internal.sense.SenseCrashes;
import dev.vigil.perception.internal.sense.SenseEventQueue;
import dev.vigil.perception.internal.sense.SenseEventSender;
import dev.vigil.perception.internal.sense.SenseOptions;
import dev.vigil.perception.internal.sense.SenseSettings;
import dev.vigil.perception.internal.sight.SightPass;
import dev.vigil.perception.internal.tracking.AttitudeChanges;
import dev.vigil.perception.internal.tracking.WatchTable;
import java.util.function.IntUnaryOperator;

/** Builds the parts of one world's perception, runs them in order, and passes the world's changes on to them. */
public final class SensePipeline {
    public final MemoryStore store;
    public final MemoryReader reader;
    public final MemoryKnowledge knowledge;
    public final WatchTable watches;
    public final AttitudeChanges attitudes;
    public final SightPass sight;
    public final HearingPass hearing;
    public final ReportQueue reports;
    public final ProbePass probes;
    public final AlertQueue alerts;
    public final Forgetting forgetting;
    public final MemoryDisplay display;
    public final PerceptionSnapshot snapshot;

    private final SenseCrashes crashes;
    private final SenseEventQueue events;
    private final MemoryWriter writer;
    private final Expiry expiry;
    private final Acoustics acoustics;

    public SensePipeline(AiWorld world, SenseOptions options, SenseHost host) {
        crashes = new SenseCrashes(host.crashes());
        store = new MemoryStore(world);
        events = new SenseEventQueue(
                new SenseEventSender(WorldInternals.of(world), options, crashes, host.changeRecorder()));
        reader = new MemoryReader(store);

        watches = new WatchTable(store, reader);

        writer = new MemoryWriter(store, reader, events, watches);
        expiry = new Expiry(store, writer);
        sight = new SightPass(store, reader, writer, expiry, options, crashes, host.turnSeconds());
        KnowerSearch knowers = new KnowerSearch(store, sight.pairs);
        attitudes = new AttitudeChanges(store, watches, knowers);
        knowledge = new MemoryKnowledge(store, reader, sight.pairs::keepsPairs);
        acoustics = new Acoustics(options, crashes, host.missRecorder());
        hearing = new HearingPass(store, writer, acoustics);
        reports = new ReportQueue(store, reader, writer);
        probes = new ProbePass(store, options, reports, crashes);
        alerts = new AlertQueue(store, reader, writer, host.alertRecorder());
        forgetting = new Forgetting(store, reader, writer, sight, knowers, events);
        display = new MemoryDisplay(store, reader, sight.pairs);
        snapshot = new PerceptionSnapshot(
                store, reader, writer, sight, hearing, reports, alerts, watches, attitudes, host);
    }

    public void update() {
        long now = store.now();
        crashes.beginUpdate();
        store.memories.beginUpdate();
        events.hold();
        try {
            if (store.lists.refresh()) {
                hearing.listenersChanged();
            }
            attitudes.dropRemoved();
            forgetting.forgetRemoved();
            // Stimuli come before timers, so that an actor is not forgotten in the update in which it is perceived.
            hearing.run(now);
            probes.run();
            reports.run(now);
            alerts.run(now);
            sight.run(now);
            expiry.expireAllButSight(now);
        } finally {
            events.release();
        }
        acoustics.reportMissed();
        attitudes.wakeTrackers();
    }

    /** Gives an agent a sense, or new settings for one that it has. */
    public void tune(Agent<?> agent, SenseSettings settings) {
        probes.requireFit(agent, settings);
        writer.tune(store.enlist(agent), settings);
    }

    public void agentEnded(Agent<?> agent) {
        int row = store.memories.rowOf(agent);
        if (row != MemoryTable.NONE) {
            watches.discard(row);
            sight.discard(row);
            store.discard(row);
        }
    }

    public void agentTransferred(Agent<?> agent) {
        int row = store.memories.transfer(agent);
        if (row != MemoryTable.NONE) {
            sight.schedule.reset(row);
            attitudes.note(agent.actor());
            forgetting.forget(row, agent.actor());
            deathChanged(agent);
        }
    }

    public void tagChanged(AiActor actor, GameTag tag) {
        if (watches.isIgnored(tag)) {
            attitudes.note(actor);
        }
        Agent<?> agent = actor.agent();
        if (agent != null && tag.is(Vitals.DEAD)) {
            deathChanged(agent);
        }
    }

    /** The dead sense nothing and remember nothing. */
    private void deathChanged(Agent<?> agent) {
        if (agent.actor().isDead()) {
            forgetting.forgetAll(store.memories.rowOf(agent), Loss.SENSE_OFF);
        }
        // A listener may have ended the agent meanwhile.
        int row = store.memories.rowOf(agent);
        if (row != MemoryTable.NONE) {
            watches.wakeAll(row);
        }
    }

    public void clear() {
        events.clear();
        store.clear();
        watches.clear();
        attitudes.clear();
        sight.clear();
        hearing.clear();
        reports.clear();
        alerts.clear();
    }

    public void compact() {
        IntUnaryOperator moved = store.compact();
        watches.compact(moved);
        sight.compact(moved);
        hearing.compact();
        reports.compact();
        events.compact();
    }
}
