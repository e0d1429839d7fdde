package dev.vigil.agent.internal.world;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.ErrorHandler;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.RestoreReport;
import dev.vigil.agent.Space;
import dev.vigil.agent.Squad;
import dev.vigil.agent.Status;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceListener;
import dev.vigil.agent.Vec;
import dev.vigil.agent.WorldListener;
import dev.vigil.agent.internal.board.ActorRefs;
import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.board.KeyTable;
import dev.vigil.agent.internal.board.Squads;
import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.run.DeclaredFacts;
import dev.vigil.agent.internal.run.DeferredCommands;
import dev.vigil.agent.internal.run.Programs;
import dev.vigil.agent.internal.run.RunServices;
import dev.vigil.agent.internal.snapshot.DeclaredSetup;
import dev.vigil.agent.internal.snapshot.SaveHistory;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PawnLink;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.stream.Codecs;
import dev.vigil.agent.internal.stream.SnapshotBuffer;
import dev.vigil.agent.internal.util.Clock;
import dev.vigil.agent.internal.util.Require;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a world's parts together. Only its handles and its snapshot know it. */
public final class World extends AiWorld implements WorldInternals.Owner {
    /** What the game has chosen. */
    public record Settings(
            Space space, long seed, int eventLimit, ErrorHandler onError, Codecs codecs, List<SystemHooks> systems) {}

    final WorldAccess access;

    public final Codecs codecs;

    final Clock clock = new Clock();

    final Diplomacy diplomacy = new Diplomacy();

    final ActorTable actors = new ActorTable();

    public final DeferredCommands commands = new DeferredCommands(this::run);

    final SaveHistory history = new SaveHistory();

    final SnapshotBuffer snapshotBuffer = new SnapshotBuffer();

    public final DeclaredFacts declaredFacts = new DeclaredFacts();

    final PoseTable poses;

    public final RunServices run;

    public final Squads squads;

    final Programs programs;

    public final Systems systems;

    final Lifecycle lifecycle;
    final ModuleServices internals;

    final Vec scratchFrom = new Vec();

    final Vec scratchTo = new Vec();

    private final Space space;
    private final UpdateLoop loop;

    private final SlotList found = new SlotList();

    public World(Settings settings, WorldAccess access) {
        this.access = access;
        space = settings.space;
        codecs = settings.codecs;
        clock.seed = settings.seed;
        poses = new PoseTable(space, new PoseProblems());
        KeyTable keys = new KeyTable(access, clock, new ActorRefs(poses), this::boards);
        run = RunServices.of(this, access, clock, keys, commands, settings.onError, settings.eventLimit);
        squads = new Squads(keys, commands);
        systems = new Systems(settings.systems, commands);
        programs = new Programs(run, systems::require);
        lifecycle = new Lifecycle(run, programs, systems, actors, poses);
        internals = new ModuleServices(poses, diplomacy, systems, run);
        loop = new UpdateLoop(run, programs, squads, systems, actors, poses);
    }

    @Override
    public WorldInternals internals() {
        return internals;
    }

    private void run(
            DeferredCommands.Kind kind, @Nullable AgentState<?> agent, @Nullable Object subject, String cause) {
        lifecycle.run(kind, (AgentHandle<?>) agent, subject, cause);
    }

    private List<Board> boards() {
        List<Board> boards = new ArrayList<>();
        run.schedule().list().forEach(agent -> boards.add(agent.board));
        squads.inUse.forEach(squad -> boards.add(squad.board));
        return boards;
    }

    /** Of the world and every system in it, as they are now. */
    DeclaredSetup setup() {
        DeclaredSetup setup = new DeclaredSetup(access);
        setup.setting("eventLimit", run.dispatcher().limit);
        systems.declare(setup);
        return setup;
    }

    @Override
    public void update(double dt) {
        requireBetweenUpdates("update");
        if (!clock.advance(dt)) {
            return;
        }
        history.trim();
        loop.update();
    }

    public void requireBetweenUpdates(String method) {
        if (commands.isInCallback()) {
            throw new IllegalStateException(method + "() cannot be called during an update or from a callback");
        }
    }

    @Override
    public Space space() {
        return space;
    }

    @Override
    public long seed() {
        return clock.seed;
    }

    @Override
    public double time() {
        return clock.seconds();
    }

    @Override
    public long exactTime() {
        return clock.now;
    }

    @Override
    public double dt() {
        return Ticks.toSeconds(clock.step());
    }

    @Override
    public <P> ActorOf<P> add(P pawn, PoseAccess<? super P> pose, Faction faction) {
        return add(actors.freshId(), pawn, pose, faction);
    }

    @Override
    public <P> ActorOf<P> add(long id, P pawn, PoseAccess<? super P> pose, Faction faction) {
        Require.notNull("pawn", pawn);
        return register(new ActorHandle<>(this, id, pawn, access.linkOf(Require.notNull("pose", pose)), faction));
    }

    @Override
    public ActorOf<AiActor> add(Faction faction) {
        return add(actors.freshId(), faction);
    }

    @Override
    public ActorOf<AiActor> add(long id, Faction faction) {
        return register(new ActorHandle<>(this, id, null, PawnLink.PUSHED, faction));
    }

    private <P> ActorOf<P> register(ActorHandle<P> actor) {
        AiActor holder = actors.find(actor.id());
        if (holder != null) {
            throw new IllegalArgumentException("id " + actor.id() + " is taken by " + holder);
        }
        actors.add(actor);

        return actor;
    }

    @Override
    public @Nullable AiActor actor(long id) {
        return actors.find(id);
    }

    @Override
    public List<AiActor> actors() {
        return actors.view;
    }

    @Override
    public List<Agent<?>> agents() {
        return new ArrayList<>(run.schedule().list());
    }

    @Override
    public void findActors(Vec center, double radius, List<AiActor> out) {
        if (!center.isFinite()) {
            throw new IllegalArgumentException("the center must be finite, but is " + center);
        }
        poses.index().findCenters(space.u(center), space.v(center), Require.notNegative("radius", radius), found);
        found.sortByCreation(poses);
        out.clear();
        for (int i = 0; i < found.size(); i++) {
            if (space.distance(poses.position(found.get(i), scratchFrom), center) <= radius) {
                out.add(poses.actor(found.get(i)));
            }
        }
    }

    @Override
    public void setAttitude(Faction a, Faction b, Attitude attitude) {
        diplomacy.set(a, b, attitude);
        systems.attitudesChanged();
    }

    @Override
    public Attitude attitude(Faction a, Faction b) {
        return diplomacy.attitude(diplomacy.side(a), diplomacy.side(b));
    }

    @Override
    public Squad squad(String name) {
        return squads.named(name);
    }

    @Override
    public boolean complete(long handle, Status result) {
        if (Require.notNull("result", result) == Status.RUNNING) {
            throw new IllegalArgumentException("a handle is completed with SUCCESS or FAILURE");
        }
        return run.links().handles().complete(handle, result);
    }

    @Override
    public int leaseCount() {
        return run.links().leases().count();
    }

    @Override
    public <S extends AiSystem> S system(Class<S> type) {
        return systems.require(type, "this");
    }

    @Override
    public boolean hasSystem(Class<? extends AiSystem> type) {
        return systems.find(type) != null;
    }

    @Override
    public void trace(TraceListener listener) {
        run.tracer().add(listener, null);
    }

    @Override
    public void untrace(TraceListener listener) {
        run.tracer().remove(listener);
    }

    @Override
    public void listen(WorldListener listener) {
        loop.listeners = new ArrayList<>(loop.listeners);
        loop.listeners.add(Require.notNull("listener", listener));
    }

    @Override
    public void unlisten(WorldListener listener) {
        loop.listeners = new ArrayList<>(loop.listeners);
        loop.listeners.remove(listener);
    }

    @Override
    public void draw(DebugDraw draw) {
        for (SystemHooks system : systems.hooks) {
            draw.layer("other", null);
            system.draw(draw);
        }
    }

    @Override
    public byte[] save() {
        requireBetweenUpdates("save");
        return WorldSnapshot.save(this);
    }

    @Override
    public long hash() {
        requireBetweenUpdates("hash");
        return WorldSnapshot.hash(this);
    }

    @Override
    public RestoreReport restore(byte[] snapshot) {
        return restore(snapshot, new RestoreOptions());
    }

    @Override
    public RestoreReport restore(byte[] snapshot, RestoreOptions options) {
        requireBetweenUpdates("restore");
        WorldSnapshot image = WorldSnapshot.read(this, snapshot, access.suppliesOf(options));
        loop.listeners.forEach(WorldListener::restoring);
        try {
            return image.apply();
        } finally {
            loop.listeners.forEach(WorldListener::restored);
        }
    }

    private final class PoseProblems implements PoseTable.Pawns {
        @Override
        public int slotOf(AiActor actor) {
            return ((ActorHandle<?>) actor).slot;
        }

        @Override
        public void readFailed(AiActor actor, Throwable thrown) {
            run.crashes().report(actor, (AgentState<?>) actor.agent(), "reading its pose", thrown);
        }

        @Override
        public void notFinite(AiActor actor, Pose pose) {
            run.tracer().warn(actor, "its pose is not finite, so it is left out until it is: " + pose);
        }
    }
}
