package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Faction;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Holds alerts for their delay, and then gives them to the allies in reach, in the order in which they were raised. */
final class AlertPass {
    /** Reused. */
    private static final class Call {
        final Stimulus news = new Stimulus();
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

    private final Perception perception;
    private final List<AiActor> near = new ArrayList<>();

    /** The first {@link #pending} are on their way. */
    private final List<Call> calls = new ArrayList<>();

    private int pending;
    private long due = Ticks.NEVER;

    AlertPass(Perception perception) {
        this.perception = perception;
    }

    boolean raise(Memory memory, AiActor target, Alert alert) {
        AiActor caller = memory.agent.actor();
        Stimulus news = target.isRemoved() || !caller.isPlaced() || caller.isDead()
                ? null
                : Recollection.best(memory, target, true, alert.relays);
        if (news == null) {
            return false;
        }
        if (pending == calls.size()) {
            calls.add(new Call(caller, target, caller.faction()));
        }
        Call call = calls.get(pending++);
        call.news.set(news.position, news.time, 1, null);
        call.news.velocity.set(news.velocity);
        caller.position(call.origin);
        call.caller = caller;
        call.target = target;
        call.faction = caller.faction();
        call.radius = alert.radius;
        call.due = Ticks.after(caller.world().exactTime(), alert.delay);
        due = Math.min(due, call.due);
        if (memory.agent.isTraced()) {
            memory.agent.report(new AlertRaised(caller, target, call.news, alert.radius));
        }
        return true;
    }

    void run(long now) {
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
        call.target.world().findActors(call.origin, call.radius, near);
        for (int i = 0; i < near.size(); i++) {
            AiActor ally = near.get(i);
            Agent<?> agent = ally != call.caller && ally.faction().equals(call.faction) ? ally.agent() : null;
            Memory memory = agent == null ? null : perception.existingMemory(agent);
            Channel channel = memory == null ? null : memory.channel(Sense.TEAM);
            if (channel != null && channel.on && now - call.news.time < channel.trait.basics.maxAge()) {
                tell(channel, call);
            }
        }
        near.clear();
    }

    /** Old news is no event, so that allies who relay cannot keep each other busy. */
    private void tell(Channel channel, Call call) {
        int body = perception.admit(channel, call.target);
        if (body == Bodies.UNKNOWN) {
            return;
        }
        int entry = channel.find(body);
        if (entry < 0 || channel.since(entry) < call.news.time) {
            channel.perceive(body, call.news);
            perception.forgetting.noteTimer(channel);
        }
    }

    void clear() {
        calls.clear();
        pending = 0;
        due = Ticks.NEVER;
    }

    void save(SnapshotWriter out) {
        out.writeInt(pending);
        for (Call call : calls.subList(0, pending)) {
            out.writeActor(call.caller);
            out.writeActor(call.target);
            out.writeString(call.faction.name());
            call.news.save(out);
            out.writeVec(call.origin);
            out.writeDouble(call.radius);
            out.writeLong(call.due);
        }
    }

    Runnable load(SnapshotReader in) {
        List<Call> read = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            Call call = new Call(
                    PerceptionImage.readSomebody(in), PerceptionImage.readSomebody(in), Faction.of(in.readString()));
            call.news.set(Stimulus.load(in));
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
