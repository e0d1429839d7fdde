package dev.vigil.agent;

import dev.vigil.agent.internal.stream.Codecs;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.world.SystemHooks;
import dev.vigil.agent.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One simulation: a clock, a seed, actors, agents and the installed systems. The game calls {@link #update} once a frame.
 *
 * <p>A world, and everything in it, is used by one thread at a time. Any number of worlds can run side by side and share
 * behaviors.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class AiWorld {
    /** For Vigil alone. */
    protected AiWorld() {}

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
    public abstract void update(double dt);

    public abstract Space space();

    public abstract long seed();

    /** Seconds since the world began, the present update included. */
    public abstract double time();

    /** The same in {@link Ticks}, which are exact. */
    public abstract long exactTime();

    /** The length of the present update, or of the last one, in seconds. */
    public abstract double dt();

    /** Adds an actor for one of the game's objects, under the next free id. Safe from any callback. */
    public abstract <P> ActorOf<P> add(P pawn, PoseAccess<? super P> pose, Faction faction);

    /** Adds an actor under an id that the game chooses. An id can be used again once its actor is removed. */
    public abstract <P> ActorOf<P> add(long id, P pawn, PoseAccess<? super P> pose, Faction faction);

    /** Adds an actor with no pawn, at the origin. The game pushes its pose with {@link AiActor#setPose}. */
    public abstract ActorOf<AiActor> add(Faction faction);

    /** Adds an actor with no pawn under an id that the game chooses, such as an entity's in an ECS. */
    public abstract ActorOf<AiActor> add(long id, Faction faction);

    /** The actor that has this id now, if any. */
    public abstract @Nullable AiActor actor(long id);

    /** A live view of the actors, in order of creation. Copy it if you remove actors while going through it. */
    public abstract List<AiActor> actors();

    /** A new list of the agents, in the order in which they think. */
    public abstract List<Agent<?>> agents();

    /**
     * Replaces the contents of {@code out} with the actors at most {@code radius} from a point, in order of creation.
     * Within an update, searches share a spatial index. Between updates, each reads every pose.
     */
    public abstract void findActors(Vec center, double radius, List<AiActor> out);

    /** Sets how two factions regard one another, both ways. By default a faction is friendly to itself and hostile to others. */
    public abstract void setAttitude(Faction a, Faction b, Attitude attitude);

    public abstract Attitude attitude(Faction a, Faction b);

    /** The squad of this name. It costs nothing while it has no members and no values; see {@link Squad#disband}. */
    public abstract Squad squad(String name);

    /**
     * Ends the wait of the task that gave out {@code handle}. Like everything else here, call it on the world's thread.
     *
     * @param result success or failure, which {@link TaskContext#await} then returns
     * @return false, having done nothing, if that run has ended or the handle was completed before
     */
    public abstract boolean complete(long handle, Status result);

    /** The number of leases that tasks hold now. */
    public abstract int leaseCount();

    /** The installed system of this class. Throws if there is none. */
    public abstract <S extends AiSystem> S system(Class<S> type);

    public abstract boolean hasSystem(Class<? extends AiSystem> type);

    /** Sends the trace of every agent, present and future, to a listener. {@link Agent#trace} picks single agents. */
    public abstract void trace(TraceListener listener);

    public abstract void untrace(TraceListener listener);

    /** Tells a listener of each update and restore, until {@link #unlisten}. */
    public abstract void listen(WorldListener listener);

    public abstract void unlisten(WorldListener listener);

    /** Has each system draw itself. Call it between updates. */
    public abstract void draw(DebugDraw draw);

    /**
     * The whole state of the world, between two updates.
     *
     * @throws SnapshotException if a key, slot or event holds an object that has no {@link Codec}
     */
    public abstract byte[] save();

    /** A digest of the state that {@link #save} would hold, for finding desyncs. Settings are not part of it. */
    public abstract long hash();

    /** Restores a snapshot whose actors all exist in this world, or have no pawn, and whose behaviors it has run. */
    public abstract RestoreReport restore(byte[] snapshot);

    /**
     * Replaces the whole state of the world. No task is entered or exited. An actor whose id is in the snapshot keeps
     * its handle, and so does its agent; the handles of the others become stale.
     *
     * @throws SnapshotException if the snapshot is damaged, cut or newer, or needs something that was not supplied;
     *     the world is then as it was
     */
    public abstract RestoreReport restore(byte[] snapshot, RestoreOptions options);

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
            List<SystemHooks> hooks = new ArrayList<>();
            systems.forEach(system -> hooks.add(new SystemAdapter(system)));
            World world = new World(
                    new World.Settings(space, seed, eventLimit, errorHandler, codecs.copy(), hooks),
                    ApiAccess.INSTANCE);
            for (int i = 0; i < systems.size(); i++) {
                systems.get(i).world = world;
                systems.get(i).index = i;
            }
            systems.forEach(AiSystem::installed);
            return world;
        }
    }
}
