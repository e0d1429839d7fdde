package dev.vigil.perception.internal.report;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Faction;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.internal.memory.ChannelTable;
import dev.vigil.perception.internal.memory.MemoryReader;
import dev.vigil.perception.internal.memory.MemoryStore;
import dev.vigil.perception.internal.memory.MemoryTable;
import dev.vigil.perception.internal.memory.MemoryWriter;
import dev.vigil.perception.internal.sense.Percept;
import dev.vigil.perception.internal.sense.SenseReader;
import dev.vigil.perception.internal.sense.SenseWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Holds alerts for their delay, and then gives them to the allies in reach, in the order in which they were raised. */
public final class AlertQueue {
    /** Makes the trace's record of an alert. */
    public interface AlertRecorder {
        TraceRecord raised(AiActor caller, AiActor target, Percept news, double radius);
    }

    /** Reused. */
    private static final class Call {
        final Percept news = new Percept();
        final Vec origin = new Vec();
        AiActor caller;
        AiActor target;
        Faction faction;
        double radius;
        long due;

        Call(AiActor caller, AiActor target, Faction faction) {
            this.caller = caller;
            this.target = target;
            this.faction = faction;
        }
    }

    private final MemoryStore store;
    private final MemoryReader reader;
    private final MemoryWriter writer;
    private final AlertRecorder recorder;
    private final List<AiActor> near = new ArrayList<>();

    /** The first {@link #pending} are on their way. */
    private final List<Call> calls = new ArrayList<>();

    private int pending;
    private long due = Ticks.NEVER;

    public AlertQueue(MemoryStore store, MemoryReader reader, MemoryWriter writer, AlertRecorder recorder) {
        this.store = store;
        this.reader = reader;
        this.writer = writer;
        this.recorder = recorder;
    }

    /** Returns false if the agent has nothing to tell. */
    public boolean raise(Agent<?> agent, AiActor target, AlertSettings alert) {
        AiActor caller = agent.actor();
        int row = store.memories.rowOf(agent);
        if (row == MemoryTable.NONE || target.isRemoved() || !caller.isPlaced() || caller.isDead()) {
            return false;
        }
        Percept news = reader.recall(
                row, target, alert.relays() ? MemoryReader.Preference.DOMINANT : MemoryReader.Preference.FIRST_HAND);
        if (news == null) {
            return false;
        }
        if (pending == calls.size()) {
            calls.add(new Call(caller, target, caller.faction()));
        }
        Call call = calls.get(pending++);
        call.news.set(news.position, news.time, 1, null).velocity.set(news.velocity);
        caller.position(call.origin);
        call.caller = caller;
        call.target = target;
        call.faction = caller.faction();
        call.radius = alert.radius();
        call.due = Ticks.after(store.now(), alert.delay());
        due = Math.min(due, call.due);
        if (agent.isTraced()) {
            agent.report(recorder.raised(caller, target, call.news, alert.radius()));
        }
        return true;
    }

    public void run(long now) {
        if (due > now) {
            return;
        }
        due = Ticks.NEVER;
        int kept = 0;
        for (int i = 0; i < pending; i++) {
            Call call = calls.get(i);
            if (call.due > now) {
                due = Math.min(due, call.due);
                Collections.swap(calls, kept++, i);
            } else if (!call.target.isRemoved()) {
                deliver(call, now);
            }
        }
        pending = kept;
    }

    private void deliver(Call call, long now) {
        store.world.findActors(call.origin, call.radius, near);
        for (int i = 0; i < near.size(); i++) {
            AiActor ally = near.get(i);
            Agent<?> agent = ally.agent();
            if (agent != null
                    && ally != call.caller
                    && ally != call.target
                    && ally.faction().equals(call.faction)) {
                tell(store.memories.channel(store.memories.rowOf(agent), TeamSense.SENSE), call, now);
            }
        }
        near.clear();
    }

    private void tell(int channel, Call call, long now) {
        if (channel == ChannelTable.NONE
                || !store.memories.isOn(channel)
                || now - call.news.time >= store.channels.settings(channel).maxAge
                || !store.detects(channel, call.target)) {
            return;
        }
        int target = store.targets.obtain(call.target);
        int entry = store.channels.find(channel, target);
        // Old news is no event, so that allies who relay cannot keep each other busy.
        if (entry == ChannelTable.NONE || store.entries.since(entry) < call.news.time) {
            writer.perceive(channel, target, call.news);
        }
    }

    public void clear() {
        calls.clear();
        pending = 0;
        due = Ticks.NEVER;
    }

    public void save(SenseWriter senses) {
        SnapshotWriter out = senses.plain();
        out.writeInt(pending);
        for (Call call : calls.subList(0, pending)) {
            out.writeActor(call.caller);
            out.writeActor(call.target);
            senses.plain().writeString(call.faction.name());
            senses.writePercept(call.news);
            out.writeVec(call.origin);
            out.writeDouble(call.radius);
            out.writeLong(call.due);
        }
    }

    public Runnable load(SenseReader senses) {
        SnapshotReader in = senses.plain();
        List<Call> read = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            Call call = new Call(
                    senses.readSomebody(),
                    senses.readSomebody(),
                    Faction.of(senses.plain().readString()));
            call.news.set(senses.readPercept());
            in.require(in.readVec(call.origin).isFinite(), "place of an alert");
            call.radius = Require.positive("radius", in.readDouble());
            call.due = in.readLong();
            read.add(call);
        }
        return () -> {
            calls.addAll(read);
            pending = read.size();
            due = 0;
        };
    }
}
