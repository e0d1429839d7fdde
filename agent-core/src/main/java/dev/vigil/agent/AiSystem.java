package dev.vigil.agent;

import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.stream.ByteSink;
import dev.vigil.agent.internal.stream.SnapshotOutput;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.agent.internal.world.ActorHandle;
import dev.vigil.agent.internal.world.World;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A part of the simulation that plugs into one world, as perception and movement do. Override the hooks that it needs.
 * An update calls, for each system in the order of installation: {@link #sense}; then the agents think; then {@link
 * #settle}, {@link #move} and {@link #strike}.
 *
 * <p>An actor that a callback removes during a hook stays in {@link AiWorld#actors} until the hook returns, marked
 * as removed; likewise an agent is no longer active, but is not yet ended.
 */
public abstract class AiSystem {
    final String name;

    @Nullable
    World world;

    int index;

    /** @param name identifies the system's part of a snapshot, so it must never change */
    protected AiSystem(String name) {
        this.name = Require.name("a system's name", name);
    }

    /** The world that it is installed in. */
    protected final AiWorld world() {
        return own();
    }

    private World own() {
        if (world == null) {
            throw new IllegalStateException("system '" + name + "' is not installed: pass it to AiWorld.Builder.with");
        }
        return world;
    }

    /** Called once, when the world has been built. */
    protected void installed() {}

    /** Called once in each update, after values have expired and before any agent thinks. */
    protected void sense() {}

    /** Settles what agents asked for while thinking and must share. */
    protected void settle() {}

    /** Called once in each update, after every system has settled: the time to change poses. */
    protected void move() {}

    /** Called last in each update, after every system has moved: the time to resolve hits. */
    protected void strike() {}

    /**
     * Called at once, inside {@link AiActor#remove}, with the actor already marked as removed: the last moment to touch its
     * pawn. Its tasks have not exited yet, and a callback may be under way, so leave all else to {@link #actorRemoved}.
     */
    protected void actorRemoving(AiActor actor) {}

    /** Called after the actor's agent has ended and the keys that pointed at it were unset. */
    protected void actorRemoved(AiActor actor) {}

    /** Called after the agent's tasks have exited. Its attachments can still be read. */
    protected void agentEnded(Agent<?> agent) {}

    /** Called when an agent has moved to another actor. */
    protected void agentTransferred(Agent<?> agent) {}

    /** Called at once when a tag is added to an actor or removed from it. A restore does not report those that it puts back. */
    protected void tagChanged(AiActor actor, GameTag tag) {}

    /** Called at once when an actor changes faction. Unless overridden, it calls {@link #attitudesChanged}. */
    protected void factionChanged(AiActor actor) {
        attitudesChanged();
    }

    /** Called at once when any actor's attitude to any other may have changed. */
    protected void attitudesChanged() {}

    /** Adds lines to {@link Agent#explain}. It must change nothing. */
    protected void explain(Agent<?> agent, Explanation out) {}

    /** Called by {@link AiWorld#draw}, between updates. It must change nothing. */
    protected void draw(DebugDraw draw) {}

    /**
     * Tells a {@link Profiler} how much work of each kind it did in the update that is ending, as in {@code
     * out.accept("rays", 12)}. It is called only while one runs, and must change nothing.
     */
    protected void count(ObjLongConsumer<String> out) {}

    /**
     * Says how the game has set this system up, so that a restore can tell whether the world is like the saved one. It is
     * called for each save, hash and restore, and must change nothing.
     */
    protected void declareSetup(SystemSetup setup) {}

    /** Writes all of the system's state. Equal states must give equal bytes, since {@link AiWorld#hash} digests them. */
    protected void save(SnapshotWriter out) {}

    /**
     * Reads what {@link #save} wrote and checks it, <b>changing nothing</b>, since the snapshot may yet be refused. The
     * actors and agents that it reads are the right handles, but do not have their restored state yet.
     *
     * @return puts what was read in place; it runs after {@link #clear}, when actors and agents are restored but before
     *     any task's {@code restored}, and must not fail
     */
    protected Runnable load(SnapshotReader in) {
        return () -> {};
    }

    /** Forgets all run state, before a restore. The kernel drops the attachments. */
    protected void clear() {}

    /** Called last in a restore: the time to drop what no task took up again, as when its behavior has changed. */
    protected void restored() {}

    /**
     * Called at the end of an update that began with at most a quarter of a large cast left: the time to let go of pools
     * and buffers that grew with it. It must change no result.
     */
    protected void compact() {}

    /**
     * For work that follows an agent's {@linkplain Agent#thinkEvery level of detail}: the seconds that its turn stands for
     * if that falls in this update, and otherwise 0. A sleeping or paused agent has its turns too.
     */
    protected final double turnSeconds(Agent<?> agent) {
        AgentState<?> state = (AgentState<?>) agent;
        return state.hasTurn() ? Ticks.toSeconds(state.turnLength()) : 0;
    }

    /** Keeps this system's data on an agent, until the agent ends. */
    protected final void attach(Agent<?> agent, @Nullable Object data) {
        AgentState<?> state = (AgentState<?>) agent;
        state.attachments = with(state.attachments, data);
    }

    /** Keeps this system's data on an actor. */
    protected final void attach(AiActor actor, @Nullable Object data) {
        ActorHandle<?> handle = (ActorHandle<?>) actor;
        handle.attachments = with(handle.attachments, data);
    }

    protected final @Nullable Object attached(Agent<?> agent) {
        AgentState<?> state = (AgentState<?>) agent;
        return state.attachments == null || state.world() != world ? null : state.attachments[index];
    }

    protected final @Nullable Object attached(AiActor actor) {
        ActorHandle<?> handle = (ActorHandle<?>) actor;
        return handle.attachments == null || handle.world != world ? null : handle.attachments[index];
    }

    private @Nullable Object[] with(@Nullable Object @Nullable [] attachments, @Nullable Object data) {
        @Nullable
        Object[] all = attachments != null
                ? attachments
                : new Object[own().systems.hooks.size()];
        all[index] = data;
        return all;
    }

    /**
     * Reports that the game's code threw while it ran for an agent, which then crashes as if its task had thrown.
     *
     * @param call what was being called, such as "a sense listener"
     */
    protected final void fail(Agent<?> agent, String call, Throwable thrown) {
        own().run.crashes().report(agent.actor(), (AgentState<?>) agent, call, thrown);
    }

    /** The same for code that ran for an actor, which may have no agent. */
    protected final void fail(AiActor actor, String call, Throwable thrown) {
        own().run.crashes().report(actor, (AgentState<?>) actor.agent(), call, thrown);
    }

    /**
     * Opens a stretch, in a method that the game may call between updates, during which no task exits and no failure is
     * thrown, as in a hook. Close it with {@link #endCallbacks} in a {@code finally} block.
     */
    protected final void beginCallbacks() {
        own().commands.beginCallbacks();
    }

    /** If this was the outermost stretch, exits the tasks that were waiting for it, and throws what user code threw. */
    protected final void endCallbacks() {
        own().commands.endCallbacks();
    }

    /** As {@link AiWorld.Builder#constant}, for an object that this system puts in keys or events. Call it in {@link #installed}. */
    protected final void constant(String name, Object value) {
        own().codecs.addConstant(name, Require.notNull("value", value));
    }

    /** What a snapshot would hold for an object, or null if it has no codec and is no constant. */
    protected final byte @Nullable [] savedFormOf(Object value) {
        if (own().codecs.accepting(value) == null) {
            return null;
        }
        ByteSink form = new ByteSink();
        new SnapshotOutput(own().codecs, form).writeObject(value, name);
        return form.toArray();
    }

    /** Logs and traces a problem that does not stop the world. Report each once, and never once a frame. */
    protected final void warn(AiActor actor, String problem) {
        own().run.tracer().warn(actor, problem);
    }
}
