package dev.vigil.agent;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The controller that possesses an actor. It owns the blackboard, the running behavior and a random stream.
 *
 * <p>Every method is safe from any callback. One that makes tasks exit does so at once if the game calls it between
 * updates, and otherwise as soon as the present callback has returned. Once the agent is released, or its actor is
 * removed, the handle is stale: events sent to it go nowhere, and methods that would set it going throw.
 *
 * <p>Only Vigil extends it, so it may gain methods.
 */
public abstract class Agent<P> {
    /** For Vigil alone. */
    protected Agent() {}

    /** The id of its actor. */
    public abstract long id();

    public abstract ActorOf<P> actor();

    public abstract P pawn();

    public abstract AiWorld world();

    public abstract Blackboard board();

    /** Its own stream, which derives from the world's seed and the id of the first actor that it possessed. */
    public abstract AiRandom random();

    /** False once it has been released or its actor removed. */
    public abstract boolean isActive();

    /**
     * Queues an event. The agent sees it when it next thinks, or in its present think. One that another agent sends
     * while thinking arrives in the next update.
     */
    public abstract EventDraft send(GameTag tag);

    /**
     * How many more times {@link #send} can queue an event now. A sender whose event must not be lost waits while this is
     * 0. The events of Vigil's own systems take none of this room.
     */
    public abstract int eventRoom();

    /** Calls {@code action} right after each change of the key's value. Observers are not part of a snapshot. */
    public abstract void observe(Key key, Runnable action);

    /** Removes an observer from every key that it observes. */
    public abstract void unobserve(Runnable action);

    /** Gives it a trait. One of a kind that it already has replaces that one. */
    public abstract void add(Trait trait);

    /** Whether a sense of this agent perceives the actor now. In a world without perception, any placed actor is. */
    public abstract boolean perceives(AiActor other);

    /**
     * Copies where this agent believes the actor to be into {@code out}, or returns false if it has no idea. A hostile is
     * where it was last perceived. A friend or a neutral is where it really is, and so is everyone in a world without
     * perception. Moves, queries, conditions and abilities all go by this.
     */
    public abstract boolean locate(AiActor other, Vec out);

    /** Whether {@link #locate} gives the actor's place now, and not a memory: it is perceived, or is not hostile. */
    public abstract boolean isSureOf(AiActor other);

    /**
     * Replaces the contents of {@code out} with the other actors that this agent perceives or remembers, the dead
     * included; in a world without perception, with all of them.
     */
    public abstract void findKnown(List<AiActor> out);

    public abstract @Nullable Behavior<?> behavior();

    /** Exits every task and starts another behavior. The blackboard and memories stay; slots do not. */
    public abstract void setBehavior(Behavior<? super P> behavior);

    /** Throws what {@link #setBehavior} would if the world or this agent lacks what the behavior needs. It exits no task. */
    public abstract void requireFit(Behavior<? super P> behavior);

    /** The same as if it had been given some traits, which it is not. Only Vigil's own traits count. */
    public abstract void requireFit(Behavior<? super P> behavior, List<? extends Trait> traits);

    /** Whether its behavior is this one, or has it as a part, running or not. */
    public abstract boolean includes(Behavior<?> part);

    /** Aborts every task, uninterruptible ones too, as a stagger does. The behavior then starts again from its root. */
    public abstract void interrupt(String cause);

    /**
     * Has the task that {@linkplain TaskContext#hold holds} a lease ticked in this agent's next think. Safe from any
     * callback.
     *
     * @return false if none of this agent's tasks holds the lease, as once that task has exited
     */
    public abstract boolean wake(Lease lease);

    /**
     * As {@link #interrupt}, for just the task that {@linkplain TaskContext#hold holds} a lease and all below it. They exit
     * as {@code ABORTED}, even if they are uninterruptible or the agent is paused. In the next think the task's parent
     * starts it afresh, except that a brain counts its action as failed. Safe from any callback.
     *
     * @return false if none of this agent's tasks holds the lease, as once that task has exited
     */
    public abstract boolean abort(Lease lease, String cause);

    /** Exits every task and ends this agent. The actor stays, and can be possessed again. Doing it twice does nothing. */
    public abstract void release();

    /** Exits every task, and starts again in another actor, with the same blackboard and memories. */
    public abstract void transferTo(ActorOf<? extends P> other);

    /**
     * Sets the least rate of thinking (level of detail): once in so many seconds, or in every update for 0. Agents of
     * one rate are spread over the updates by their ids. Movement keeps its full rate, and so do senses by default.
     */
    public abstract void thinkEvery(double seconds);

    /** Stops it thinking and moving. Its tasks stay entered, its events queue up, and deadlines keep to the world's clock. */
    public abstract void pause();

    /** Undoes {@link #pause}. The pause is not counted in its tasks' next {@code dt}. */
    public abstract void resume();

    public abstract boolean isPaused();

    public abstract @Nullable Squad squad();

    /** Joins a squad, whose values of the shared keys it then reads and writes; null to read its own again. */
    public abstract void setSquad(@Nullable Squad squad);

    /** Whether a node of this name is running: a state, a task or a whole tree. */
    public abstract boolean isRunning(String name);

    /** A few lines on what it is doing, since when and why, what blocks its other options, and what it senses. */
    public abstract String explain();

    /** As {@link #explain}, but as data, and for every node, running or not. It changes nothing. */
    public abstract Inspection inspect();

    /** Sends this agent's trace to a listener, until {@link AiWorld#untrace}. */
    public abstract void trace(TraceListener listener);

    /** Whether anyone listens. Ask before making a record, so that an untraced agent allocates nothing. */
    public abstract boolean isTraced();

    /** Hands a record to the listeners. */
    public abstract void report(TraceRecord record);
}
