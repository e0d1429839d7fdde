package dev.vigil.perception;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.SnapshotReader;
import dev.vigil.agent.SnapshotWriter;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Perception as a snapshot holds it. It names actors by id, so it does not depend on how anything was packed. */
final class PerceptionImage {
    private final Perception perception;

    /** What to do once the snapshot has been accepted, in order. */
    private final List<Runnable> steps = new ArrayList<>();

    private final Map<Long, Memory> memories = new HashMap<>();
    private final Map<Long, List<SenseTrait<?>>> traits = new HashMap<>();

    static void save(Perception perception, AiWorld world, SnapshotWriter out) {
        out.writeBoolean(perception.allegiances.haveChanged());
        for (AiActor actor : world.actors()) {
            int body = perception.bodyOf(actor);
            Silhouette silhouette = body == Bodies.UNKNOWN ? null : perception.bodies.silhouette(body);
            if (silhouette != null) {
                out.writeActor(actor);
                silhouette.save(out);
            }
        }
        out.writeActor(null);
        Stimulus scratch = new Stimulus();
        for (Memory memory : perception.roster.memories) {
            if (memory.listed) {
                out.writeBoolean(true);
                saveMemory(memory, scratch, out);
            }
        }
        out.writeBoolean(false);
        saveSignals(perception.hearing.noises, out);
        saveSignals(perception.custom.reports, out);
        perception.alerts.save(out);
        for (AiActor actor : world.actors()) {
            Appearance appearance = perception.bodies.appearances.of(perception.bodyOf(actor));
            if (appearance != null && !appearance.isOrdinary()) {
                out.writeActor(actor);
                appearance.save(out);
            }
        }
        out.writeActor(null);
    }

    private static void saveMemory(Memory memory, Stimulus scratch, SnapshotWriter out) {
        out.writeAgent(memory.agent);
        memory.lastNoise().save(out);
        out.writeInt(memory.channels.length);
        for (Channel channel : memory.channels) {
            channel.trait.save(out);
            out.writeBoolean(channel.enabled);
            saveGaze(channel.gaze, out);
            out.writeInt(channel.size);
            for (int entry = channel.start; entry < channel.end(); entry++) {
                saveEntry(channel, entry, scratch, out);
            }
        }
        for (Watch watch = memory.watches; watch != null; watch = watch.next) {
            if (watch.isOpen()) {
                out.writeBoolean(true);
                watch.save(out);
            }
        }
        out.writeBoolean(false);
    }

    private static void saveGaze(@Nullable Gaze gaze, SnapshotWriter out) {
        out.writeBoolean(gaze != null);
        if (gaze != null) {
            gaze.clue.save(out);
            for (Pair pair = gaze.first; pair != null; pair = pair.next) {
                out.writeActor(gaze.actor(pair));
                pair.save(out);
            }
            out.writeActor(null);
        }
    }

    private static void saveEntry(Channel channel, int entry, Stimulus scratch, SnapshotWriter out) {
        Stimulus stimulus = channel.read(entry, scratch);
        out.writeActor(channel.actor(entry));
        out.writeBoolean(channel.isHeld(entry));
        out.writeLong(channel.since(entry));
        stimulus.save(out);
        // The velocity of an actor in sight is worked out from the pose before.
        if (channel.follows(entry) && channel.since(entry) < stimulus.time) {
            Bodies bodies = channel.memory.perception.bodies;
            out.writeVec(bodies.earlierPosition(channel.body(entry), new Vec()));
            out.writeLong(bodies.earlierTime());
        }
    }

    private static void saveSignals(Signals signals, SnapshotWriter out) {
        for (int i = 0; i < signals.size(); i++) {
            Signals.Signal signal = signals.get(i);
            Channel recipient = signal.recipient;
            if (recipient != null && !recipient.agent.isActive()) {
                continue;
            }
            out.writeBoolean(true);
            out.writeActor(signal.source);
            signal.stimulus.save(out);
            if (recipient != null) {
                out.writeAgent(recipient.agent);
                out.writeString(recipient.sense.name());
            } else {
                Objects.requireNonNull(signal.noise).save(out);
            }
        }
        out.writeBoolean(false);
    }

    PerceptionImage(Perception perception, SnapshotReader in) {
        this.perception = perception;
        if (in.readBoolean()) {
            steps.add(perception.allegiances::noteAll);
        }
        for (AiActor actor = in.readActor(); actor != null; actor = in.readActor()) {
            readSilhouette(actor, in);
        }
        while (in.readBoolean()) {
            readMemory(in);
        }
        while (in.readBoolean()) {
            AiActor source = in.readActor();
            Stimulus stimulus = Stimulus.load(in);
            Noise noise = Noise.load(in);
            steps.add(() -> perception.emit(noise, stimulus.position, source));
        }
        while (in.readBoolean()) {
            readReport(in);
        }
        steps.add(perception.alerts.load(in));
        for (AiActor actor = in.readActor(); actor != null; actor = in.readActor()) {
            readAppearance(actor, in);
        }
    }

    static AiActor readSomebody(SnapshotReader in) {
        AiActor actor = in.readActor();
        in.require(actor != null, "actor");
        return Objects.requireNonNull(actor);
    }

    private void readAppearance(AiActor actor, SnapshotReader in) {
        Appearance appearance = Appearance.load(in);
        steps.add(() -> perception.bodies.appearances.put(bodyOf(actor), appearance));
    }

    private void readSilhouette(AiActor actor, SnapshotReader in) {
        Silhouette silhouette = Silhouette.load(in);
        steps.add(() -> perception.setSilhouette(actor, silhouette));
    }

    private void readMemory(SnapshotReader in) {
        Agent<?> agent = in.readAgent();
        Memory present = perception.existingMemory(agent);
        Memory memory = present != null ? present : new Memory(perception, agent);
        in.require(memories.put(agent.id(), memory) == null, "memory");
        Stimulus lastHeard = Stimulus.load(in);
        steps.add(() -> perception.roster.add(perception.adopt(memory)));
        List<SenseTrait<?>> senses = new ArrayList<>();
        traits.put(agent.id(), senses);
        for (int count = in.readCount(); count > 0; count--) {
            SenseTrait<?> trait = SenseTrait.load(in);
            in.require(senses.stream().noneMatch(other -> other.sense.equals(trait.sense)), "sense");
            senses.add(trait);
            readChannel(memory, trait, in);
        }
        steps.add(() -> memory.setLastNoise(lastHeard));
        while (in.readBoolean()) {
            steps.add(Watch.load(memory, in));
        }
    }

    private void readChannel(Memory memory, SenseTrait<?> trait, SnapshotReader in) {
        boolean on = in.readBoolean();
        steps.add(() -> memory.tune(trait).enabled = on);
        boolean hasGaze = in.readBoolean();
        if (hasGaze) {
            in.require(trait instanceof Sight, "sense with suspects");
            readGaze(memory, in);
        }
        AiActor previous = null;
        for (int i = 0, count = in.readCount(); i < count; i++) {
            AiActor actor = in.readActor();
            boolean ordered = actor == null ? i == 0 : previous == null || previous.id() < actor.id();
            in.require(ordered && actor != memory.agent.actor(), "remembered actor");
            previous = actor;
            readEntry(memory, trait, on, hasGaze, actor, in);
        }
    }

    private void readGaze(Memory memory, SnapshotReader in) {
        Stimulus clue = Stimulus.load(in);
        List<AiActor> actors = new ArrayList<>();
        List<Pair> pairs = new ArrayList<>();
        for (AiActor actor = in.readActor(); actor != null; actor = in.readActor()) {
            boolean ordered = actors.isEmpty() || actors.get(actors.size() - 1).id() < actor.id();
            in.require(ordered && actor != memory.agent.actor(), "watched actor");
            actors.add(actor);
            pairs.add(Pair.load(in));
        }
        steps.add(() -> {
            Gaze gaze = new Gaze(Objects.requireNonNull(memory.channel(Sense.SIGHT)));
            gaze.channel.gaze = gaze;
            gaze.clue.set(clue);
            Pair last = null;
            for (int i = 0; i < pairs.size(); i++) {
                last = gaze.insert(last, perception.pairs.take(bodyOf(actors.get(i))));
                last.copy(pairs.get(i));
            }
        });
    }

    private void readEntry(
            Memory memory,
            SenseTrait<?> trait,
            boolean on,
            boolean hasGaze,
            @Nullable AiActor actor,
            SnapshotReader in) {
        boolean held = in.readBoolean();
        long since = in.readLong();
        Stimulus stimulus = Stimulus.load(in);
        boolean inSight = held && trait instanceof Sight && !hasGaze;
        in.require(since >= 0 && since <= in.exactTime() && (!held || (on && trait.sense.isContinuous())), "memory");
        in.require(actor != null || !(trait instanceof Sight), "remembered actor");
        in.require(since == stimulus.time || !(trait instanceof Hearing), "time of a noise");
        steps.add(() -> Objects.requireNonNull(memory.channel(trait.sense))
                .put(bodyOf(actor), held, since, inSight ? null : stimulus));
        if (inSight) {
            in.require(stimulus.time == in.exactTime(), "time of a sighting");
            steps.add(() -> perception.bodies.restore(bodyOf(actor), 0, stimulus.position, stimulus.time));
        }
        if (inSight && since < stimulus.time) {
            Vec earlier = in.readVec(new Vec());
            long time = in.readLong();
            in.require(earlier.isFinite() && time >= since && time < stimulus.time, "earlier sighting");
            steps.add(() -> perception.bodies.restore(bodyOf(actor), 1, earlier, time));
        }
    }

    private void readReport(SnapshotReader in) {
        AiActor source = in.readActor();
        Stimulus stimulus = Stimulus.load(in);
        Agent<?> agent = in.readAgent();
        String name = in.readString();
        for (SenseTrait<?> trait : traits.getOrDefault(agent.id(), new ArrayList<>())) {
            if ((trait instanceof CustomSense || trait instanceof DamageSense)
                    && trait.sense.name().equals(name)) {
                steps.add(() -> perception.queue(
                        agent, trait.sense, source, stimulus.position, stimulus.strength, stimulus.tag));
                return;
            }
        }
        in.require(false, "sense of a report");
    }

    /** An actor that was removed just before the save is numbered too, so that the next update reports its loss. */
    private int bodyOf(@Nullable AiActor actor) {
        if (actor == null) {
            return Bodies.NOBODY;
        }
        if (perception.bodyOf(actor) == Bodies.UNKNOWN) {
            perception.bodies.markRemoved(perception.bodies.enlist(actor));
        }
        return perception.bodyOf(actor);
    }

    void apply(AiWorld world) {
        perception.bodies.enlistNew(world.actors());
        steps.forEach(Runnable::run);
    }
}
