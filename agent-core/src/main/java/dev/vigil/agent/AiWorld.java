package dev.vigil.agent;

import dev.vigil.agent.internal.Log;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.space.Diplomacy;
import dev.vigil.agent.internal.space.PoseTable;
import dev.vigil.agent.internal.space.SlotList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One simulation: a clock, a seed, actors, agents and the installed systems. The game calls {@link #update} once a frame.
 *
 * <p>A world, and everything in it, is used by one thread at a time. Any number of worlds can run side by side and share
 * behaviors.
 */
public abstract class AiWorld {
    final Clock clock = new Clock();
    final Diplomacy diplomacy = new Diplomacy();
    final ActorTable actors = new ActorTable();
    final PoseTable poses;
    final Schedule schedule = new Schedule();
    final ActorRef.Pool actorRefs = new ActorRef.Pool();
    final Thinker thinker = new Thinker(this, clock, schedule);
    final KeyTable keys = new KeyTable(this);
    final Squads squads = new Squads(this);
    final Programs programs = new Programs(this);
    final SaveHistory history = new SaveHistory();
    final SnapshotBuffer snapshotBuffer = new SnapshotBuffer();
    final Ties ties = new Ties(this);
    final Lifecycle lifecycle = new Lifecycle(this);
    final Tracer tracer = new Tracer(this);
    final Mailroom mailroom;
    final Failures failures;
    final Systems systems;
    final Codecs codecs;

    final DeclaredFacts declaredFacts = new DeclaredFacts();
    final Vec scratchFrom = new Vec();
    final Vec scratchTo = new Vec();
    final Vec scratchHere = new Vec();
    final Vec scratchThere = new Vec();

    long seed;
    Consumer<Agent<?>> thinkRateChanged = agent -> {};

    @Nullable
    Profiler profiler;

    private final Space space;
    private final SlotList found = new SlotList();

    // Replaced and never changed, so that a listener can add or remove listeners.
    private List<WorldListener> listeners = new ArrayList<>();

    AiWorld(Builder builder) {
        space = builder.space;
        poses = new PoseTable(space, new PoseProblems());
        seed = builder.seed;
        codecs = builder.codecs.copy();
        mailroom = new Mailroom(this, builder.eventLimit);
        failures = new Failures(this, builder.errorHandler);
        systems = new Systems(this, builder.systems);
    }

    public static Builder builder(Space space) {
        return new Builder(Require.notNull("space", space));
    }

    /**
     * Advances the world: senses, then agents in order of creation, then whatever they share, movement and strikes.
     *
     * @param dt seconds since the last update; 0 is a pause, in which nothing runs
     * @throws IllegalArgumentException if {@code dt} is negative or not finite; nothing has changed
     * @throws IllegalStateException if called from a callback; nothing has changed
     * @throws AgentException once the update has finished for everyone else, if user code threw; see {@link ErrorHandler}
     */
    public void update(double dt) {
        requireBetweenUpdates("update");
        if (!clock.advance(dt)) {
            return;
        }
        try {
            step();
        } catch (RuntimeException | Error failure) {
            try {
                tellUpdated(failure);
            } catch (RuntimeException also) {
                if (also != failure) {
                    failure.addSuppressed(also);
                }
            }
            throw failure;
        }
        tellUpdated(null);
    }

    private void tellUpdated(@Nullable Throwable failure) {
        List<WorldListener> told = listeners;
        for (int i = 0; i < told.size(); i++) {
            told.get(i).updated(failure);
        }
    }

    private void step() {
        Profiler measuring = profiler;
        if (measuring != null) {
            measuring.begin();
        }
        schedule.compact();
        programs.trim();
        history.trim();
        int agents = schedule.size;
        boolean shrunk = actors.takeShrinkage();
        lifecycle.beginCallbacks();
        poses.beginUpdate();
        try {
            squads.expire(clock.now);
            schedule.expire(clock.now);
            lifecycle.doChores();
            systems.runPhase(AiSystem::sense);
            thinker.thinkAll(agents);
            mailroom.deliverInTransit();
            lifecycle.doChores();
            systems.runPhase(AiSystem::settle);
            systems.runPhase(AiSystem::move);
            systems.runPhase(AiSystem::strike);
            if (shrunk) {
                compact();
            }
        } finally {
            poses.endUpdate();
            try {
                if (measuring != null) {
                    measuring.end();
                }
            } finally {
                lifecycle.endCallbacks();
            }
        }
    }

    private void compact() {
        systems.runPhase(AiSystem::compact);
        mailroom.free = null;
        actorRefs.compact();
        poses.compact();
    }

    void requireBetweenUpdates(String method) {
        if (lifecycle.isInCallback()) {
            throw new IllegalStateException(method + "() cannot be called during an update or from a callback");
        }
    }

    public Space space() {
        return space;
    }

    public long seed() {
        return seed;
    }

    /** Seconds since the world began, the present update included. */
    public double time() {
        return clock.seconds();
    }

    /** The same in {@link Ticks}, which are exact. */
    public long exactTime() {
        return clock.now;
    }

    /** The length of the present update, or of the last one, in seconds. */
    public double dt() {
        return Ticks.toSeconds(clock.step());
    }

    /** Adds an actor for one of the game's objects, under the next free id. Safe from any callback. */
    public <P> ActorOf<P> add(P pawn, PoseAccess<? super P> pose, Faction faction) {
        return add(actors.freshId(), pawn, pose, faction);
    }

    /** Adds an actor under an id that the game chooses. An id can be used again once its actor is removed. */
    public <P> ActorOf<P> add(long id, P pawn, PoseAccess<? super P> pose, Faction faction) {
        return register(new ActorOf<>(this, id, Require.notNull("pawn", pawn), Require.notNull("pose", pose), faction));
    }

    /** Adds an actor with no pawn, at the origin. The game pushes its pose with {@link AiActor#setPose}. */
    public ActorOf<AiActor> add(Faction faction) {
        return add(actors.freshId(), faction);
    }

    /** Adds an actor with no pawn under an id that the game chooses, such as an entity's in an ECS. */
    public ActorOf<AiActor> add(long id, Faction faction) {
        return register(new ActorOf<>(this, id, null, PoseAccess.pushed(), faction));
    }

    private <P> ActorOf<P> register(ActorOf<P> actor) {
        AiActor holder = actors.find(actor.id());
        if (holder != null) {
            throw new IllegalArgumentException("id " + actor.id() + " is taken by " + holder);
        }
        actors.add(actor);

        return actor;
    }

    /** The actor that has this id now, if any. */
    public @Nullable AiActor actor(long id) {
        return actors.find(id);
    }

    /** A live view of the actors, in order of creation. Copy it if you remove actors while going through it. */
    public List<AiActor> actors() {
        return actors.view;
    }

    /** A new list of the agents, in the order in which they think. */
    public List<Agent<?>> agents() {
        return schedule.list();
    }

    /**
     * Replaces the contents of {@code out} with the actors at most {@code radius} from a point, in order of creation.
     * Within an update, searches share a spatial index. Between updates, each reads every pose.
     */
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

    /** Sets how two factions regard one another, both ways. By default a faction is friendly to itself and hostile to others. */
    public void setAttitude(Faction a, Faction b, Attitude attitude) {
        diplomacy.set(a, b, attitude);
        systems.attitudesChanged();
    }

    public Attitude attitude(Faction a, Faction b) {
        return diplomacy.attitude(diplomacy.side(a), diplomacy.side(b));
    }

    /** The squad of this name. It costs nothing while it has no members and no values; see {@link Squad#disband}. */
    public Squad squad(String name) {
        return squads.named(name);
    }

    /**
     * Ends the wait of the task that gave out {@code handle}. Like everything else here, call it on the world's thread.
     *
     * @param result success or failure, which {@link TaskContext#await} then returns
     * @return false, having done nothing, if that run has ended or the handle was completed before
     */
    public boolean complete(long handle, Status result) {
        if (Require.notNull("result", result) == Status.RUNNING) {
            throw new IllegalArgumentException("a handle is completed with SUCCESS or FAILURE");
        }
        return ties.complete(handle, result);
    }

    /** The number of leases that tasks hold now. */
    public int leaseCount() {
        return ties.leases;
    }

    /** The installed system of this class. Throws if there is none. */
    public <S extends AiSystem> S system(Class<S> type) {
        return systems.require(type, "this");
    }

    public boolean hasSystem(Class<? extends AiSystem> type) {
        return systems.find(type) != null;
    }

    /** Sends the trace of every agent, present and future, to a listener. {@link Agent#trace} picks single agents. */
    public void trace(TraceListener listener) {
        tracer.add(listener, null);
    }

    public void untrace(TraceListener listener) {
        tracer.remove(listener);
    }

    /** Tells a listener of each update and restore, until {@link #unlisten}. */
    public void listen(WorldListener listener) {
        listeners = new ArrayList<>(listeners);
        listeners.add(Require.notNull("listener", listener));
    }

    public void unlisten(WorldListener listener) {
        listeners = new ArrayList<>(listeners);
        listeners.remove(listener);
    }

    /** Has each system draw itself. Call it between updates. */
    public void draw(DebugDraw draw) {
        for (AiSystem system : systems.all) {
            draw.layer("other", null);
            system.draw(draw);
        }
    }

    /**
     * The whole state of the world, between two updates.
     *
     * @throws SnapshotException if a key, slot or event holds an object that has no {@link Codec}
     */
    public byte[] save() {
        requireBetweenUpdates("save");
        return WorldImage.save(this);
    }

    /** A digest of the state that {@link #save} would hold, for finding desyncs. Settings are not part of it. */
    public long hash() {
        requireBetweenUpdates("hash");
        return WorldImage.hash(this);
    }

    /** Restores a snapshot whose actors all exist in this world, or have no pawn, and whose behaviors it has run. */
    public RestoreReport restore(byte[] snapshot) {
        return restore(snapshot, new RestoreOptions());
    }

    /**
     * Replaces the whole state of the world. No task is entered or exited. An actor whose id is in the snapshot keeps
     * its handle, and so does its agent; the handles of the others become stale.
     *
     * @throws SnapshotException if the snapshot is damaged, cut or newer, or needs something that was not supplied;
     *     the world is then as it was
     */
    public RestoreReport restore(byte[] snapshot, RestoreOptions options) {
        requireBetweenUpdates("restore");
        WorldImage image = WorldImage.read(this, snapshot, options);
        listeners.forEach(WorldListener::restoring);
        try {
            return image.apply();
        } finally {
            listeners.forEach(WorldListener::restored);
        }
    }

    void warnOf(AiActor actor, String problem) {
        Log.warn(actor + ": " + problem);
        tracer.report(actor.agent, new TraceRecord.Warning(actor, problem));
    }

    void forEachBoard(Consumer<Board> action) {
        schedule.list().forEach(agent -> action.accept(agent.board));
        new ArrayList<>(squads.inUse).forEach(squad -> action.accept(squad.board));
    }

    private final class PoseProblems implements PoseTable.Pawns {
        @Override
        public int slotOf(AiActor actor) {
            return actor.slot;
        }

        @Override
        public void readFailed(AiActor actor, Throwable thrown) {
            failures.report(actor, actor.agent, "reading its pose", thrown);
        }

        @Override
        public void notFinite(AiActor actor, Pose pose) {
            warnOf(actor, "its pose is not finite, so it is left out until it is: " + pose);
        }
    }

    /** Sets up a world. */
    public static final class Builder {
        private final Space space;
        private final List<AiSystem> systems = new ArrayList<>();
        private final Codecs codecs = new Codecs();
        private long seed;
        private int eventLimit = 256;
        private ErrorHandler errorHandler = failure -> ErrorHandler.Recovery.THROW;

        private Builder(Space space) {
            this.space = space;
        }

        /** The source of every random choice. It is 0 by default. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Installs a system. A system object serves one world. */
        public Builder with(AiSystem system) {
            for (AiSystem other : systems) {
                if (other.name.equals(system.name)) {
                    throw new IllegalArgumentException("system '" + system.name + "' is installed twice");
                }
            }
            systems.add(Require.notNull("system", system));
            return this;
        }

        /** How many events can wait for one agent; 256 by default. More are dropped, with a warning. */
        public Builder eventLimit(int events) {
            eventLimit = Require.atLeast("eventLimit", events, 1);
            return this;
        }

        public Builder onError(ErrorHandler handler) {
            errorHandler = Require.notNull("handler", handler);
            return this;
        }

        /** Lets snapshots hold objects of a class of the game's. {@code name} stands for the class in them. */
        public <T> Builder codec(String name, Class<T> type, Codec<T> codec) {
            codecs.addCodec(name, type, codec);
            return this;
        }

        /** Lets snapshots refer by name to one object that does not change, such as a kind of weapon. */
        public Builder constant(String name, Object value) {
            codecs.addConstant(name, Require.notNull("value", value));
            return this;
        }

        public AiWorld build() {
            AiWorld world = new OpenWorld(this);
            world.systems.install();
            return world;
        }
    }
}
