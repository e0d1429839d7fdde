package dev.vigil.agent;

import dev.vigil.agent.internal.Decider;
import dev.vigil.agent.internal.Hashing;
import dev.vigil.agent.internal.Require;
import dev.vigil.agent.internal.space.PoseTable;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The controller that possesses an actor. It owns the blackboard, the running behavior and a random stream.
 *
 * <p>Every method is safe from any callback. One that makes tasks exit does so at once if the game calls it between
 * updates, and otherwise as soon as the present callback has returned. Once the agent is released, or its actor is
 * removed, the handle is stale: events sent to it go nowhere, and methods that would set it going throw.
 */
public final class Agent<P> {
    static final long[] NO_WORDS = {};
    private static final Object[] NO_REFERENCES = {};
    private static final long NOT_PAUSED = -1;

    long[] words = NO_WORDS;
    Object pawn;

    final AiWorld world;
    final Board board;
    AiActor actor;

    @Nullable
    Program program;

    @Nullable
    Object[] references = NO_REFERENCES;

    @Nullable
    Event firstEvent;

    @Nullable
    Event lastEvent;

    @Nullable
    Tie ties;

    @Nullable
    KeyObserver observers;

    @Nullable
    Object @Nullable [] attachments;
    /** Made when first needed. */
    @Nullable
    AiRandom random;

    /** How many of its queued events count against the limit. */
    int gameEvents;
    /** Its place in the {@link Schedule}; -1 once it has left. */
    int position = -1;

    long thinkInterval;
    long pausedAt = NOT_PAUSED;
    /** Something has happened since its last full think began. */
    boolean stirred;
    /** Its tasks are about to be exited, so its think must stop. */
    boolean halted;

    boolean ended;
    boolean traced;
    boolean overflowed;
    /** Its behavior has been swapped, so the present one need not be the one that a snapshot means. */
    boolean swapped;
    /** It was given its behavior when the world had run a {@linkplain BehaviorIdentity#isTwinOf twin} of that. Saved. */
    boolean tookTwin;

    Agent(AiActor actor) {
        this.world = actor.world;
        this.actor = actor;
        this.pawn = actor.pawn;
        this.board = new Board(world, this);
    }

    /** The id of its actor. */
    public long id() {
        return actor.id();
    }

    @SuppressWarnings("unchecked")
    public ActorOf<P> actor() {
        return (ActorOf<P>) actor;
    }

    @SuppressWarnings("unchecked")
    public P pawn() {
        return (P) pawn;
    }

    public AiWorld world() {
        return world;
    }

    public Blackboard board() {
        return board;
    }

    /** Its own stream, which derives from the world's seed and the id of the first actor that it possessed. */
    public AiRandom random() {
        if (random == null) {
            random = new AiRandom(firstRandomState(world.seed));
        }
        return random;
    }

    long firstRandomState(long seed) {
        return Hashing.fold(seed, id());
    }

    /** False once it has been released or its actor removed. */
    public boolean isActive() {
        return !ended;
    }

    /**
     * Queues an event. The agent sees it when it next thinks, or in its present think. One that another agent sends
     * while thinking arrives in the next update.
     */
    public EventDraft send(GameTag tag) {
        return world.mailroom.send(this, tag);
    }

    /**
     * How many more times {@link #send} can queue an event now. A sender whose event must not be lost waits while this is
     * 0. The events of Vigil's own systems take none of this room.
     */
    public int eventRoom() {
        return Math.max(0, world.mailroom.limit - gameEvents);
    }

    /** Calls {@code action} right after each change of the key's value. Observers are not part of a snapshot. */
    public void observe(Key key, Runnable action) {
        observers = KeyObserver.with(observers, board.column(key), Require.notNull("action", action));
    }

    /** Removes an observer from every key that it observes. */
    public void unobserve(Runnable action) {
        observers = KeyObserver.without(observers, action);
    }

    /** Gives it a trait. One of a kind that it already has replaces that one. */
    public void add(Trait trait) {
        requireActive();
        Require.notNull("trait", trait).applyTo(this);
    }

    /** Whether a sense of this agent perceives the actor now. In a world without perception, any placed actor is. */
    public boolean perceives(AiActor other) {
        return world.systems.knowledge.perceives(this, other);
    }

    /**
     * Copies where this agent believes the actor to be into {@code out}, or returns false if it has no idea. A hostile is
     * where it was last perceived. A friend or a neutral is where it really is, and so is everyone in a world without
     * perception. Moves, queries, conditions and abilities all go by this.
     */
    public boolean locate(AiActor other, Vec out) {
        if (isHostileTo(other)) {
            return world.systems.knowledge.locate(this, other, out);
        }
        boolean placed = other.isPlaced();
        if (placed) {
            other.position(out);
        }
        return placed;
    }

    /** Whether {@link #locate} gives the actor's place now, and not a memory: it is perceived, or is not hostile. */
    public boolean isSureOf(AiActor other) {
        return isHostileTo(other) ? perceives(other) : other.isPlaced();
    }

    private boolean isHostileTo(AiActor other) {
        return other.world != world || (other != actor && actor.attitudeTo(other) == Attitude.HOSTILE);
    }

    /**
     * Replaces the contents of {@code out} with the other actors that this agent perceives or remembers, the dead
     * included; in a world without perception, with all of them.
     */
    public void findKnown(List<AiActor> out) {
        world.systems.knowledge.findKnown(this, out);
    }

    public @Nullable Behavior<?> behavior() {
        return program == null ? null : program.behavior;
    }

    /** Exits every task and starts another behavior. The blackboard and memories stay; slots do not. */
    public void setBehavior(Behavior<? super P> behavior) {
        requireActive();
        world.lifecycle.swap(this, Require.notNull("behavior", behavior));
    }

    /** Throws what {@link #setBehavior} would if the world or this agent lacks what the behavior needs. It exits no task. */
    public void requireFit(Behavior<? super P> behavior) {
        requireFit(behavior, Collections.emptyList());
    }

    /** The same as if it had been given some traits, which it is not. Only Vigil's own traits count. */
    public void requireFit(Behavior<? super P> behavior, List<? extends Trait> traits) {
        requireActive();
        world.programs.of(Require.notNull("behavior", behavior)).requireFit(this, Require.notNull("traits", traits));
    }

    /** Whether its behavior is this one, or has it as a part, running or not. */
    public boolean includes(Behavior<?> part) {
        return program != null && program.includes(part);
    }

    /** Aborts every task, uninterruptible ones too, as a stagger does. The behavior then starts again from its root. */
    public void interrupt(String cause) {
        if (!ended) {
            world.lifecycle.interrupt(this, Require.notNull("cause", cause));
        }
    }

    /**
     * Has the task that {@linkplain TaskContext#hold holds} a lease ticked in this agent's next think. Safe from any
     * callback.
     *
     * @return false if none of this agent's tasks holds the lease, as once that task has exited
     */
    public boolean wake(Lease lease) {
        return LeaseHolders.wake(this, Require.notNull("lease", lease));
    }

    /**
     * As {@link #interrupt}, for just the task that {@linkplain TaskContext#hold holds} a lease and all below it. They exit
     * as {@code ABORTED}, even if they are uninterruptible or the agent is paused. In the next think the task's parent
     * starts it afresh, except that a brain counts its action as failed. Safe from any callback.
     *
     * @return false if none of this agent's tasks holds the lease, as once that task has exited
     */
    public boolean abort(Lease lease, String cause) {
        return LeaseHolders.abort(this, Require.notNull("lease", lease), Require.notNull("cause", cause));
    }

    /** Exits every task and ends this agent. The actor stays, and can be possessed again. Doing it twice does nothing. */
    public void release() {
        world.lifecycle.end(this, "the agent was released");
    }

    /** Exits every task, and starts again in another actor, with the same blackboard and memories. */
    public void transferTo(ActorOf<? extends P> other) {
        requireActive();
        world.lifecycle.transfer(this, other);
    }

    /**
     * Sets the least rate of thinking (level of detail): once in so many seconds, or in every update for 0. Agents of
     * one rate are spread over the updates by their ids. Movement keeps its full rate, and so do senses by default.
     */
    public void thinkEvery(double seconds) {
        requireActive();
        long interval = Math.min(Clock.END, Ticks.of(Require.notNegative("the think interval", seconds)));
        if (interval != thinkInterval) {
            setRhythm(interval, pausedAt);
            world.thinkRateChanged.accept(this);
        }
    }

    /** Stops it thinking and moving. Its tasks stay entered, its events queue up, and deadlines keep to the world's clock. */
    public void pause() {
        if (!ended && !isPaused()) {
            setRhythm(thinkInterval, world.clock.now);
        }
    }

    /** Undoes {@link #pause}. The pause is not counted in its tasks' next {@code dt}. */
    public void resume() {
        if (ended || !isPaused()) {
            return;
        }
        if (world.clock.now > pausedAt) {
            world.schedule.cool(position, pausedAt);
        }
        for (Node node : program == null ? new Node[0] : program.nodes) {
            if (node.leaf && node.runsIn(words)) {
                words[node.header + NodeContext.LAST_TICK] += world.clock.now - pausedAt;
            }
        }
        EventBacklog.shift(this, world.clock.now - pausedAt);
        world.mailroom.dropStaleStimuli(this);
        setRhythm(thinkInterval, NOT_PAUSED);
    }

    public boolean isPaused() {
        return pausedAt != NOT_PAUSED;
    }

    public @Nullable Squad squad() {
        return board.squad;
    }

    /** Joins a squad, whose values of the shared keys it then reads and writes; null to read its own again. */
    public void setSquad(@Nullable Squad squad) {
        requireActive();
        world.squads.move(this, squad);
    }

    /** Whether a node of this name is running: a state, a task or a whole tree. */
    public boolean isRunning(String name) {
        for (int i = 0; program != null && i < program.nodes.length; i++) {
            Node node = program.nodes[i];
            if (node.runsIn(words) && !node.unlisted && node.name.equals(name)) {
                return true;
            }
        }
        return false;
    }

    /** A few lines on what it is doing, since when and why, what blocks its other options, and what it senses. */
    public String explain() {
        return Inspector.explain(this);
    }

    /** As {@link #explain}, but as data, and for every node, running or not. It changes nothing. */
    public Inspection inspect() {
        return Inspector.inspect(this);
    }

    /** Sends this agent's trace to a listener, until {@link AiWorld#untrace}. */
    public void trace(TraceListener listener) {
        requireActive();
        world.tracer.add(listener, this);
    }

    /** Whether anyone listens. Ask before making a record, so that an untraced agent allocates nothing. */
    public boolean isTraced() {
        return traced;
    }

    /** Hands a record to the listeners. */
    public void report(TraceRecord record) {
        world.tracer.report(this, record);
    }

    @Override
    public String toString() {
        return actor.name();
    }

    private void requireActive() {
        if (ended) {
            throw new IllegalStateException(
                    "the agent of " + actor + " has ended: it was released, or its actor was removed");
        }
    }

    /** Makes the next think a full one, and has it come at the next turn. */
    void stir() {
        stirred = true;
        if (position >= 0) {
            world.schedule.calmUntil[position] = 0;
            world.schedule.thinks.bringForward(position, 0);
        }
    }

    void setRhythm(long interval, long pausedAt) {
        this.thinkInterval = interval;
        this.pausedAt = pausedAt;
        mirrorPause(isPaused());
        stir();
    }

    void mirrorPause(boolean paused) {
        if (actor.slot != PoseTable.NONE) {
            world.poses.setPaused(actor.slot, paused);
        }
    }

    /** Whether it is neither paused nor thinking at a lower rate. */
    boolean thinksEveryUpdate() {
        return thinkInterval == 0 && !isPaused();
    }

    long turnLength() {
        return Math.max(thinkInterval, world.clock.step());
    }

    /** Whether an agent that does not think in every update does so in this one. If not, it is put off until its turn. */
    boolean takeTurn() {
        long next = isPaused() ? Ticks.NEVER : nextTurn();
        if (next > world.clock.now) {
            world.schedule.thinks.set(position, next);
        }
        return next <= world.clock.now;
    }

    /** Whether its rate alone would let it think in this update. */
    boolean hasTurn() {
        return thinkInterval == 0 || nextTurn() <= world.clock.now;
    }

    private long nextTurn() {
        return turnAfter(world.clock.previous);
    }

    long turnAfter(long time) {
        // Multiples of the golden ratio spread ids evenly over the interval, whatever their number.
        long phase = (long) (Hashing.unit(Hashing.mix(world.seed) + id() * Hashing.GOLDEN) * (double) thinkInterval);
        return time + thinkInterval - Math.floorMod(time - phase, thinkInterval);
    }

    /** Called when it gets a behavior that is not its actor's first. */
    void noteSwap(Program next) {
        swapped = true;
        tookTwin = world.programs.hasTwinOf(next);
    }

    void install(@Nullable Program next) {
        if (program != null) {
            program.users--;
        }
        program = next;
        Mailroom.withdrawAll(this);
        words = next == null ? NO_WORDS : new long[next.layout.words];
        references = next == null || next.layout.references == 0 ? NO_REFERENCES : new Object[next.layout.references];
        world.schedule.mirror(this);
        if (next != null) {
            next.users++;
            board.reserve();
            stir();
        }
    }

    void moveInto(AiActor other) {
        random();
        mirrorPause(actor.agent != null && actor.agent.isPaused());
        actor = other;
        pawn = other.pawn;
        mirrorPause(isPaused());
        world.schedule.mirror(this);
        tagsChanged();
    }

    void leaveSquadSilently() {
        if (board.squad != null) {
            board.squad.members.remove(this);
            world.squads.changed(board.squad);
            board.squad = null;
        }
    }

    String lastRunningPath() {
        int last = program == null ? -1 : Node.lastRunning(words, 0, program.nodes.length);
        return program == null || last < 0 ? "" : program.nodes[last].path();
    }

    void tagsChanged() {
        Column column = world.keys.findKnown(Conditions.TAGS);
        if (column != null) {
            invalidateChecks(column, Double.NaN);
        }
    }

    /** Its actor has just died, or been revived. */
    void deathChanged() {
        if (actor.isDead()) {
            Mailroom.spendSensed(this);
            if (!world.thinker.isFocusedOn(this)) {
                interrupt("it died");
            }
        } else if (staysDead()) {
            interrupt("it was revived");
        }
    }

    private boolean staysDead() {
        Agent<?> outer = world.thinker.focus(this);
        boolean stays = false;
        for (int i = 0; program != null && i < program.deciders.length; i++) {
            Node node = program.deciders[i];
            stays |= node.runsIn(words) && ((Decider) node.task).staysDead(outer == this);
        }
        world.thinker.focus(outer);
        return stays;
    }

    private void invalidateChecks(Column column, double number) {
        if (program != null) {
            for (NodeCheck check : program.checksOn(column)) {
                check.invalidate(this, number);
            }
        }
    }

    void keyChanged(Column column, @Nullable String cause) {
        keyChanged(column, board.home(column).number(column), cause);
    }

    /** {@code number} is the key's value as {@link Board#number} gives it. */
    void keyChanged(Column column, double number, @Nullable String cause) {
        invalidateChecks(column, number);
        Ties.signal(this, column);
        if (traced || observers != null) {
            world.lifecycle.beginCallbacks();
            try {
                tellListeners(column, cause);
            } finally {
                world.lifecycle.endCallbacks();
            }
        }
    }

    private void tellListeners(Column column, @Nullable String cause) {
        if (traced) {
            String why = cause != null ? cause : "written by " + world.thinker.writer();
            report(new TraceRecord.KeyChanged(
                    actor, column.name, board.home(column).text(column), why));
        }
        KeyObserver.tellAll(this, column);
    }
}
