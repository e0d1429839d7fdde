package dev.vigil.agent.internal.world;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.SnapshotException;
import dev.vigil.agent.Space;
import dev.vigil.agent.internal.board.BoardSnapshot;
import dev.vigil.agent.internal.board.KeyMigration;
import dev.vigil.agent.internal.board.SquadState;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.snapshot.AgentSnapshot;
import dev.vigil.agent.internal.snapshot.BehaviorMatcher;
import dev.vigil.agent.internal.snapshot.BehaviorsSnapshot;
import dev.vigil.agent.internal.snapshot.DeclaredSetup;
import dev.vigil.agent.internal.snapshot.PartsSnapshot;
import dev.vigil.agent.internal.snapshot.RestoreSupplies;
import dev.vigil.agent.internal.snapshot.SaveHistory;
import dev.vigil.agent.internal.snapshot.SettingsSnapshot;
import dev.vigil.agent.internal.space.PawnLink;
import dev.vigil.agent.internal.stream.ByteSink;
import dev.vigil.agent.internal.stream.DigestSink;
import dev.vigil.agent.internal.stream.RestoreNotes;
import dev.vigil.agent.internal.stream.SnapshotFormat;
import dev.vigil.agent.internal.stream.SnapshotInput;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Require;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A whole snapshot. It is read and checked in full before anything in the world changes. */
final class WorldSnapshot {
    private record SavedSquad(String name, BoardSnapshot board, List<Agent<?>> members) {}

    private final World world;
    private final byte[] snapshot;
    private final RestoreNotes report;
    private final SaveHistory.@Nullable Originals originals;
    private final SettingsSnapshot settings;
    /** The game supplied no behavior. */
    private final boolean unaided;

    private final long seed;
    private final Clock clock = new Clock();
    private final long nextId;
    private final long created;
    private final long eventSequence;
    private final Runnable diplomacy;
    private final List<ActorSnapshot> actors = new ArrayList<>();
    private final Set<AgentHandle<?>> agents = new LinkedHashSet<>();
    private final List<AgentSnapshot> agentImages = new ArrayList<>();
    private final List<SavedSquad> squads = new ArrayList<>();
    private final List<Runnable> systems = new ArrayList<>();

    static byte[] save(World world) {
        ByteSink content = world.snapshotBuffer.open();
        SnapshotOutput out = new SnapshotOutput(world.codecs, content);
        out.places = new IdentityHashMap<>();
        DeclaredSetup setup = world.setup();
        List<AgentState<?>> agents = world.run.schedule().list();
        SettingsSnapshot.save(setup, out);
        BehaviorsSnapshot.save(agents, out);
        saveState(world, setup, out);
        byte[] snapshot = SnapshotFormat.seal(content);
        world.snapshotBuffer.close(content);
        world.history.add(snapshot, agents, setup.settings);
        return snapshot;
    }

    static long hash(World world) {
        DigestSink sink = new DigestSink();
        saveState(world, world.setup(), new SnapshotOutput(world.codecs, sink));
        return sink.digest();
    }

    private static void saveState(World world, DeclaredSetup setup, SnapshotOutput out) {
        out.writeEnum(world.space());
        out.writeLong(world.clock.seed);
        out.writeLong(world.clock.now);
        out.writeLong(world.clock.previous);
        out.writeDouble(world.clock.remainder);
        out.writeLong(world.clock.updates);
        out.writeLong(world.actors.nextId);
        out.writeLong(world.actors.created);
        out.writeLong(world.run.eventPool().sequence);
        world.diplomacy.save(out);
        saveAll(world.actors.inOrder, out, actor -> ActorSnapshot.save(actor, out));
        List<AgentState<?>> agents = world.run.schedule().list();
        saveAll(agents, out, out::writeAgent);
        agents.forEach(agent -> AgentSnapshot.save(agent, out));

        saveAll(world.squads.inUse, out, squad -> {
            out.writeString(squad.name());
            BoardSnapshot.save(squad.board, out);
            saveAll(squad.members, out, out::writeAgent);
        });

        PartsSnapshot.save(setup, out);
        saveAll(world.systems.hooks, out, system -> {
            out.writeString(system.name());
            int section = out.beginSection();
            system.save(out);
            out.endSection(section);
        });
    }

    private static <T> void saveAll(List<T> items, SnapshotOutput out, Consumer<T> saveOne) {
        out.writeInt(items.size());
        items.forEach(saveOne);
    }

    private static void readAll(SnapshotInput in, Runnable readOne) {
        for (int count = in.readCount(); count > 0; count--) {
            readOne.run();
        }
    }

    static WorldSnapshot read(World world, byte[] snapshot, RestoreSupplies options) {
        SnapshotFormat.verify(Require.notNull("snapshot", snapshot));
        int factions = world.diplomacy.size();
        try {
            return new WorldSnapshot(world, snapshot, options);
        } catch (RuntimeException thrown) {
            world.diplomacy.truncate(factions);
            throw thrown instanceof SnapshotException refusal
                    ? refusal
                    : (SnapshotException)
                            new SnapshotException("the snapshot could not be read: " + thrown).initCause(thrown);
        }
    }

    private WorldSnapshot(World world, byte[] snapshot, RestoreSupplies options) {
        this.world = world;
        this.snapshot = snapshot;
        SnapshotInput in = new SnapshotInput(snapshot, world.codecs, this::staleActor);
        report = in.report;
        originals = world.history.find(snapshot);
        settings = new SettingsSnapshot(in);
        BehaviorMatcher behaviors = new BehaviorMatcher(world.programs, in, options, originals);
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
        agents.forEach(agent -> agentImages.add(new AgentSnapshot(agent, agentImages.size(), in, behaviors)));
        Set<Agent<?>> inSquads = new HashSet<>();
        readAll(in, () -> {
            SavedSquad squad =
                    new SavedSquad(Require.name("squad", in.readString()), new BoardSnapshot(in), new ArrayList<>());
            readAll(in, () -> squad.members.add(in.readAgent()));
            squad.members.forEach(member -> in.require(inSquads.add(member), "squad"));
            squads.add(squad);
        });
        if (in.version() >= 2) {
            PartsSnapshot.load(world.setup(), world.codecs, in, systems);
        }
        Set<String> systemNames = new HashSet<>();
        readAll(in, () -> readSystem(in, systemNames));
        in.endSection(0, () -> "the snapshot");
    }

    private void readActor(SnapshotInput in, RestoreSupplies options) {
        ActorSnapshot actor = new ActorSnapshot(world, in, options, created);
        long previous = actors.isEmpty() ? -1 : actors.get(actors.size() - 1).order;
        in.require(actor.order > previous && actor.order < created, "order of actors");
        actors.add(actor);
    }

    private AiActor staleActor(long id, String name, Faction faction, boolean movable, Pose pose) {
        PawnLink link = movable ? PawnLink.PUSHED : new PawnLink((pawn, out) -> {}, null);
        ActorHandle<?> actor = new ActorHandle<>(world, id, null, link, faction);
        actor.name = Require.name("an actor's name", name);
        actor.lastPose = pose;
        actor.removed = true;
        return actor;
    }

    private void readAgentHandle(SnapshotInput in) {
        ActorHandle<?> actor = (ActorHandle<?>) in.actors.get(in.readLong());
        if (actor == null || in.agents.containsKey(actor.id())) {
            throw in.damaged("agent id");
        }
        AgentHandle<?> agent = actor.agent != null ? actor.agent : new AgentHandle<>(actor);
        in.agents.put(actor.id(), agent);
        agents.add(agent);
    }

    private void readSystem(SnapshotInput in, Set<String> seen) {
        String name = in.readString();
        in.require(seen.add(name), "system");
        SystemHooks system = world.systems.hooks.stream()
                .filter(installed -> installed.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new SnapshotException("the snapshot needs system '" + name + "', which this world lacks"));
        int outer = in.beginSection();
        systems.add(system.load(in));
        in.endSection(outer, () -> "system '" + name + "'");
    }

    RestoreNotes apply() {
        world.commands.beginCallbacks();
        try {
            clearWorld();
            world.clock.seed = seed;
            world.clock.now = clock.now;
            world.clock.previous = clock.previous;
            world.clock.remainder = clock.remainder;
            world.clock.updates = clock.updates;
            world.actors.nextId = nextId;
            world.run.eventPool().sequence = eventSequence;
            diplomacy.run();
            actors.forEach(actor -> actor.apply(world, report));
            world.actors.created = created;
            KeyMigration keys = new KeyMigration(world.run.keys(), report);
            world.run.keys().lastRestore = report;
            for (AgentHandle<?> agent : agents) {
                agent.body().agent = agent;
                agent.body().wasPossessed = true;
            }
            agentImages.forEach(agent -> agent.apply(keys, report));
            agents.forEach(agent -> agent.mirrorPause(agent.isPaused()));
            for (SavedSquad image : squads) {
                SquadState squad = world.squads.named(image.name);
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
            world.systems.runPhase(SystemHooks::restored);
            if (!report.restarted.isEmpty()) {
                // The tags that their tasks held are gone, and nobody knows which those were.
                world.systems.attitudesChanged();
            }
            agentImages.forEach(agent -> agent.noteUnmetNeeds(report));
            settings.noteDifferences(
                    world.setup(), originals == null ? Collections.emptyMap() : originals.settings(), report);
        } finally {
            world.commands.endCallbacks();
        }
        return report;
    }

    /** Drops the present timeline. Its tasks do not exit and its leases are not released: their owners are replaced too. */
    private void clearWorld() {
        for (SystemHooks system : world.systems.hooks) {
            system.clear();
        }
        world.squads.clear();
        for (AgentState<?> agent : world.run.schedule().list()) {
            world.run.links().drop(agent);
            agent.traced = false;
            world.run.dispatcher().empty(agent, "a snapshot was restored");
            agent.board.wipe();
            agent.attachments = null;
            if (!agents.contains(agent)) {
                agent.traced = world.run.tracer().hears(agent);
                world.lifecycle.dismantle((AgentHandle<?>) agent);
            }
        }
        for (ActorHandle<?> actor : world.actors.inOrder) {
            actor.removed = true;
            actor.agent = null;
            actor.attachments = null;
            actor.leaveSlot();
        }
        world.poses.compact();
        world.run.schedule().clear();
        world.actors.clear();
    }
}
