package dev.vigil.agent.internal.run;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiRandom;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.TraceRecord;
import dev.vigil.agent.internal.board.Board;
import dev.vigil.agent.internal.board.BoardOwner;
import dev.vigil.agent.internal.board.Column;
import dev.vigil.agent.internal.event.EventQueue;
import dev.vigil.agent.internal.util.Hashing;
import org.jspecify.annotations.Nullable;

/** What the executor keeps for an agent: its behavior's memory, its board, its events and its rhythm. */
public abstract class AgentState<P> extends Agent<P> implements BoardOwner {
    static final long[] NO_WORDS = {};

    static final Object[] NO_REFERENCES = {};

    public static final long NOT_PAUSED = -1;

    /** Its actor's, which is asked for often and would cost a second cache miss. */
    public long id;

    public long[] words = NO_WORDS;

    public final RunServices services;
    public final EventQueue queue = new EventQueue();

    public final Board board;

    public AiActor actor;

    public @Nullable Program program;

    public @Nullable Object[] references = NO_REFERENCES;

    public @Nullable Subscription subscriptions;
    public KeyWaits.@Nullable KeyWait keyWaits;
    public Handles.@Nullable Handle handles;
    public Leases.@Nullable Hold holds;

    public @Nullable KeyObserver observers;

    public @Nullable Object @Nullable [] attachments;

    /** Made when first needed. */
    public @Nullable AiRandom random;

    /** Its place in the {@link ThinkSchedule}; -1 once it has left. */
    public int position = -1;

    public long thinkInterval;

    private long turnPhase;
    public long pausedAt = NOT_PAUSED;

    /** Something has happened since its last full think began. */
    boolean stirred;

    /** Its tasks are about to be exited, so its think must stop. */
    public boolean halted;

    public boolean ended;

    public boolean traced;

    /** The game has been warned that its event queue was full. */
    public boolean overflowed;

    /** Its behavior has been swapped, so the present one need not be the one that a snapshot means. */
    public boolean swapped;

    /** It was given its behavior when the world had run a {@linkplain BehaviorIdentity#isTwinOf twin} of that. Saved. */
    public boolean tookTwin;

    protected AgentState(RunServices services, AiActor actor) {
        this.services = services;
        this.actor = actor;
        this.id = actor.id();

        this.board = new Board(services.keys(), this);
    }

    /** Gives its actor a tag that a restored task holds, and tells nobody. */
    public abstract void restoreTag(GameTag tag);

    @Override
    public long id() {
        return id;
    }

    @Override
    @SuppressWarnings("unchecked")
    public ActorOf<P> actor() {
        return (ActorOf<P>) actor;
    }

    @Override
    @SuppressWarnings("unchecked")
    public P pawn() {
        return (P) actor.pawn();
    }

    @Override
    public AiWorld world() {
        return services.world();
    }

    @Override
    public Blackboard board() {
        return board;
    }

    @Override
    public AiRandom random() {
        if (random == null) {
            random = new AiRandom(firstRandomState(services.clock().seed));
        }
        return random;
    }

    public long firstRandomState(long seed) {
        return Hashing.fold(seed, id());
    }

    @Override
    public boolean isActive() {
        return !ended;
    }

    @Override
    public @Nullable Behavior<?> behavior() {
        return program == null ? null : program.behavior;
    }

    @Override
    public boolean includes(Behavior<?> part) {
        return program != null && program.includes(part);
    }

    @Override
    public boolean isPaused() {
        return pausedAt != NOT_PAUSED;
    }

    @Override
    public boolean isRunning(String name) {
        for (int i = 0; program != null && i < program.nodes.length; i++) {
            Node node = program.nodes[i];
            if (node.runsIn(words) && !node.unlisted && node.name.equals(name)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean isTraced() {
        return traced;
    }

    @Override
    public void report(TraceRecord record) {
        services.tracer().report(this, record);
    }

    @Override
    public String toString() {
        return actor.name();
    }

    /** Makes the next think a full one, and has it come at the next turn. */
    public void stir() {
        stirred = true;
        if (position >= 0) {
            services.schedule().hot.disturb(position);
            services.schedule().thinks.bringForward(position, thinkInterval == 0 ? 0 : nextTurn());
        }
    }

    public void setRhythm(long interval, long pausedAt) {
        this.thinkInterval = interval;
        this.pausedAt = pausedAt;
        spreadTurns();
        stir();
    }

    /** Whether it is neither paused nor thinking at a lower rate. */
    boolean thinksEveryUpdate() {
        return thinkInterval == 0 && !isPaused();
    }

    public long turnLength() {
        return Math.max(thinkInterval, services.clock().step());
    }

    /** Whether an agent that does not think in every update does so in this one. If not, it is put off until its turn. */
    boolean takeTurn() {
        long next = isPaused() ? Ticks.NEVER : nextTurn();
        if (next > services.clock().now) {
            services.schedule().thinks.set(position, next);
        }
        return next <= services.clock().now;
    }

    /** Whether its rate alone would let it think in this update. */
    public boolean hasTurn() {
        return thinkInterval == 0 || nextTurn() <= services.clock().now;
    }

    private long nextTurn() {
        return turnAfter(services.clock().previous);
    }

    /** Its first turn after a time, if it thinks at a lower rate. */
    public long turnAfter(long time) {
        return time + thinkInterval - Math.floorMod(time - turnPhase, thinkInterval);
    }

    /** Called when its rate or its id has changed. Multiples of the golden ratio spread any number of ids evenly. */
    public void spreadTurns() {
        turnPhase = (long)
                (Hashing.unit(Hashing.mix(services.clock().seed) + id() * Hashing.GOLDEN) * (double) thinkInterval);
    }

    public void install(@Nullable Program next) {
        if (program != null) {
            program.users--;
        }
        program = next;
        services.dispatcher().withdrawAll(this);
        words = next == null ? NO_WORDS : new long[next.layout.words];
        references = next == null || next.layout.references == 0 ? NO_REFERENCES : new Object[next.layout.references];
        services.schedule().mirror(this);
        if (next != null) {
            next.users++;
            board.reserve();
            stir();
        }
    }

    String lastRunningPath() {
        int last = program == null ? -1 : Node.lastRunning(words, 0, program.nodes.length);
        return program == null || last < 0 ? "" : program.nodes[last].path();
    }

    public void tagsChanged() {
        Column column = services.keys().findKnown(ConditionSpec.TAGS);
        if (column != null) {
            invalidateChecks(column, Double.NaN);
        }
    }

    private void invalidateChecks(Column column, double number) {
        if (program != null) {
            for (NodeCheck check : program.checksOn(column)) {
                check.invalidate(this, number);
            }
        }
    }

    @Override
    public void expireAt(long deadline) {
        if (!ended) {
            services.schedule().expireAt(position, deadline);
        }
    }

    @Override
    public int thinkOrder() {
        return position;
    }

    boolean hasLinks() {
        return holds != null || subscriptions != null || keyWaits != null || handles != null;
    }

    @Override
    public void keyChanged(Column column, double number, @Nullable String cause) {
        invalidateChecks(column, number);
        KeyWaits.signal(this, column);
        if (traced || observers != null) {
            services.commands().beginCallbacks();
            try {
                tellListeners(column, cause);
            } finally {
                services.commands().endCallbacks();
            }
        }
    }

    private void tellListeners(Column column, @Nullable String cause) {
        if (traced) {
            String why =
                    cause != null ? cause : "written by " + services.think().writer();
            report(services.access()
                    .keyChanged(actor, column.name, board.home(column).text(column), why));
        }
        KeyObserver.tellAll(this, column, services.crashes());
    }
}
