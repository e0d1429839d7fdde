package dev.vigil.agent;

import dev.vigil.agent.internal.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A whole snapshot. It is read and checked in full before anything in the world changes. */
final class WorldImage {
    private record SquadImage(String name, BoardImage board, List<Agent<?>> members) {}

    private final AiWorld world;
    private final byte[] snapshot;
    private final RestoreReport report;
    private final SaveHistory.@Nullable Originals originals;
    private final SettingsImage settings;
    /** The game supplied no behavior. */
    private final boolean unaided;

    private final long seed;
    private final Clock clock = new Clock();
    private final long nextId;
    private final long created;
    private final long eventSequence;
    private final Runnable diplomacy;
    private final List<ActorImage> actors = new ArrayList<>();
    private final Set<Agent<?>> agents = new LinkedHashSet<>();
    private final List<AgentImage> agentImages = new ArrayList<>();
    private final List<SquadImage> squads = new ArrayList<>();
    private final List<Runnable> systems = new ArrayList<>();

    static byte[] save(AiWorld world) {
        ByteSink content = world.snapshotBuffer.open();
        SnapshotWriter out = new SnapshotWriter(world.codecs, content);
        out.places = new IdentityHashMap<>();
        SystemSetup setup = new SystemSetup(world);
        List<Agent<?>> agents = world.schedule.list();
        SettingsImage.save(setup, out);
        BehaviorsImage.save(agents, out);
        saveState(world, setup, out);
        byte[] snapshot = SnapshotFormat.seal(content);
        world.snapshotBuffer.close(content);
        world.history.add(snapshot, agents, setup.settings);
        return snapshot;
    }

    static long hash(AiWorld world) {
        DigestSink sink = new DigestSink();
        saveState(world, new SystemSetup(world), new SnapshotWriter(world.codecs, sink));
        return sink.digest();
    }

    private static void saveState(AiWorld world, SystemSetup setup, SnapshotWriter out) {
        out.writeEnum(world.space());
        out.writeLong(world.seed);
        out.writeLong(world.clock.now);
        out.writeLong(world.clock.previous);
        out.writeDouble(world.clock.remainder);
        out.writeLong(world.clock.updates);
        out.writeLong(world.actors.nextId);
        out.writeLong(world.actors.created);
        out.writeLong(world.mailroom.sequence);
        world.diplomacy.save(out);
        saveAll(world.actors.inOrder, out, actor -> ActorImage.save(actor, out));
        List<Agent<?>> agents = world.schedule.list();
        saveAll(agents, out, out::writeAgent);
        agents.forEach(agent -> AgentImage.save(agent, out));

        saveAll(world.squads.inUse, out, squad -> {
            out.writeString(squad.name());
            BoardImage.save(squad.board, out);
            saveAll(squad.members, out, out::writeAgent);
        });

        PartsImage.save(setup, out);
        saveAll(Arrays.asList(world.systems.all), out, system -> {
            out.writeString(system.name);
            int section = out.beginSection();
            system.save(out);
            out.endSection(section);
        });
    }

    private static <T> void saveAll(List<T> items, SnapshotWriter out, Consumer<T> saveOne) {
        out.writeInt(items.size());
        items.forEach(saveOne);
    }

    private static void readAll(SnapshotReader in, Runnable readOne) {
        for (int count = in.readCount(); count > 0; count--) {
            readOne.run();
        }
    }

    static WorldImage read(AiWorld world, byte[] snapshot, RestoreOptions options) {
        SnapshotFormat.verify(Require.notNull("snapshot", snapshot));
        int factions = world.diplomacy.size();
        try {
            return new WorldImage(world, snapshot, options);
        } catch (RuntimeException thrown) {
            world.diplomacy.truncate(factions);
            throw thrown instanceof SnapshotException refusal
                    ? refusal
                    : new SnapshotException("the snapshot could not be read: " + thrown, thrown);
        }
    }

    private WorldImage(AiWorld world, byte[] snapshot, RestoreOptions options) {
        this.world = world;
        this.snapshot = snapshot;
        SnapshotReader in = new SnapshotReader(world, snapshot);
        report = in.report;
        originals = world.history.find(snapshot);
        settings = new SettingsImage(in);
        BehaviorMatcher behaviors = new BehaviorMatcher(world, in, options, originals);
        unaided = options.behaviors.isEmpty();
        Space space = in.readEnum(Space.values());
        if (space != world.space()) {
            throw new SnapshotException("the snapshot is of a " + space + " world, and this one is " + world.space());
        }
        seed = in.readLong();
        clock.now = in.readLong();
        clock.previous = in.readLong();
        clock.remainder = in.readDouble();
        clock.updates = in.readLong();
        in.require(clock.previous >= 0 && clock.previous <= clock.now && clock.now < Clock.END, "time");
        in.require(Math.abs(clock.remainder) <= 1, "time");
        in.now = clock.now;
        nextId = in.readLong();
        created = in.readLong();
        in.require(created >= 0 && created < Long.MAX_VALUE / 2, "number of actors");
        eventSequence = in.readLong();
        in.require(eventSequence >= 0 && eventSequence < Long.MAX_VALUE / 2, "number of events");
        diplomacy = world.diplomacy.load(in);
        readAll(in, () -> readActor(in, options));
        readAll(in, () -> readAgentHandle(in));
        agents.forEach(agent -> agentImages.add(new AgentImage(agent, agentImages.size(), in, behaviors)));
        Set<Agent<?>> inSquads = new HashSet<>();
        readAll(in, () -> {
            SquadImage squad =
                    new SquadImage(Require.name("squad", in.readString()), new BoardImage(in), new ArrayList<>());
            readAll(in, () -> squad.members.add(in.readAgent()));
            squad.members.forEach(member -> in.require(inSquads.add(member), "squad"));
            squads.add(squad);
        });
        if (in.version() >= 2) {
            PartsImage.load(world, in, systems);
        }
        Set<String> systemNames = new HashSet<>();
        readAll(in, () -> readSystem(in, systemNames));
        in.endSection(0, () -> "the snapshot");
    }

    private void readActor(SnapshotReader in, RestoreOptions options) {
        ActorImage actor = new ActorImage(world, in, options, created);
        long previous = actors.isEmpty() ? -1 : actors.get(actors.size() - 1).order;
        in.require(actor.order > previous && actor.order < created, "order of actors");
        actors.add(actor);
    }

    private void readAgentHandle(SnapshotReader in) {
        AiActor actor = in.actors.get(in.readLong());
        if (actor == null || in.agents.containsKey(actor.id())) {
            throw in.damaged("agent id");
        }
        Agent<?> agent = actor.agent != null ? actor.agent : new Agent<>(actor);
        in.agents.put(actor.id(), agent);
        agents.add(agent);
    }

    private void readSystem(SnapshotReader in, Set<String> seen) {
        String name = in.readString();
        in.require(seen.add(name), "system");
        AiSystem system = Arrays.stream(world.systems.all)
                .filter(installed -> installed.name.equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new SnapshotException("the snapshot needs system '" + name + "', which this world lacks"));
        int outer = in.beginSection();
        systems.add(system.load(in));
        in.endSection(outer, () -> "system '" + name + "'");
    }

    RestoreReport apply() {
        world.lifecycle.beginCallbacks();
        try {
            clearWorld();
            world.seed = seed;
            world.clock.now = clock.now;
            world.clock.previous = clock.previous;
            world.clock.remainder = clock.remainder;
            world.clock.updates = clock.updates;
            world.actors.nextId = nextId;
            world.mailroom.sequence = eventSequence;
            diplomacy.run();
            actors.forEach(actor -> actor.apply(world, report));
            world.actors.created = created;
            KeyMigration keys = new KeyMigration(world, report);
            world.keys.lastRestore = report;
            agentImages.forEach(agent -> agent.apply(keys, report));
            for (SquadImage image : squads) {
                Squad squad = world.squad(image.name);
                image.board.apply(squad.board, keys);
                image.members.forEach(member -> world.squads.join(member, squad));
            }
            keys.finish();
            if (originals == null && unaided && report.isExact()) {
                // The agents by which the behaviors were found may be gone the next time.
                world.history.add(snapshot, new ArrayList<>(agents), Collections.emptyMap());
            }
            systems.forEach(Runnable::run);
            agentImages.forEach(agent -> agent.resumeTasks(report));
            world.systems.runPhase(AiSystem::restored);
            if (!report.restarted.isEmpty()) {
                // The tags that their tasks held are gone, and nobody knows which those were.
                world.systems.attitudesChanged();
            }
            agentImages.forEach(agent -> agent.noteUnmetNeeds(report));
            settings.noteDifferences(
                    new SystemSetup(world), originals == null ? Collections.emptyMap() : originals.settings(), report);
        } finally {
            world.lifecycle.endCallbacks();
        }
        return report;
    }

    /** Drops the present timeline. Its tasks do not exit and its leases are not released: their owners are replaced too. */
    private void clearWorld() {
        for (AiSystem system : world.systems.all) {
            system.clear();
        }
        world.squads.clear();
        for (Agent<?> agent : world.schedule.list()) {
            for (Tie tie = agent.ties; tie != null; tie = agent.ties) {
                world.ties.discard(agent, tie);
            }
            agent.traced = false;
            world.mailroom.empty(agent, "a snapshot was restored");
            agent.board.wipe();
            agent.attachments = null;
            if (!agents.contains(agent)) {
                agent.traced = world.tracer.hears(agent);
                world.lifecycle.dismantle(agent);
            }
        }
        for (AiActor actor : world.actors.inOrder) {
            actor.removed = true;
            actor.agent = null;
            actor.attachments = null;
            actor.leaveSlot();
        }
        world.poses.compact();
        world.schedule.clear();
        world.actors.clear();
    }
}
