package dev.vigil.utility.internal.direct;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Blackboard;
import dev.vigil.agent.BoardView;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Facts;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.spi.WorldInternals;
import dev.vigil.agent.internal.util.Hashing;
import dev.vigil.agent.internal.util.Require;
import dev.vigil.utility.internal.decision.ActionSelector;
import dev.vigil.utility.internal.decision.CandidateFacts;
import dev.vigil.utility.internal.decision.DecisionReporter;
import dev.vigil.utility.internal.decision.DecisionState;
import dev.vigil.utility.internal.model.ActionOption;
import dev.vigil.utility.internal.model.BrainModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Serves one call of a brain from plain code. It comes from the world's pool, and goes back when it is closed. */
@SuppressWarnings("NullAway.Init") // The brain, its keys and the agent are set before each use.
public final class BlackboardDecisionState<P> implements DecisionState<P>, AutoCloseable {
    public final ActionSelector<P> selector = new ActionSelector<>(this);

    private final Pool pool;
    private BrainModel<P> brain;
    private DecisionKeys keys;
    private Agent<? extends P> agent;

    /** One world's idle ones. There may be several, since an action may think with another brain. */
    private static final class Pool {
        final List<BlackboardDecisionState<?>> idle = new ArrayList<>();
    }

    private BlackboardDecisionState(Pool pool) {
        this.pool = pool;
    }

    @SuppressWarnings("unchecked") // An idle one has no pawn.
    public static <P> BlackboardDecisionState<P> open(
            BrainModel<P> brain, DecisionKeys keys, Agent<? extends P> agent) {
        Pool pool = WorldInternals.of(Require.notNull("agent", agent).world()).scratch(Pool.class, Pool::new);
        BlackboardDecisionState<P> state = pool.idle.isEmpty()
                ? new BlackboardDecisionState<>(pool)
                : (BlackboardDecisionState<P>) pool.idle.remove(pool.idle.size() - 1);
        state.brain = brain;
        state.keys = keys;
        state.agent = agent;
        return state;
    }

    @Override
    public void close() {
        pool.idle.add(this);
    }

    /** Decides, and remembers the choice. */
    public @Nullable ActionOption<P> think(DecisionReporter<P> reporter) {
        if (!agent.isActive()) {
            throw new IllegalStateException("brain '" + brain.name + "' cannot think for " + agent
                    + ": the agent was released, or its actor was removed");
        }
        ActionOption<P> last = last();
        ActionOption<P> running = board().get(keys.running) ? last : null;
        ActionOption<P> next = selector.choose(brain, running, null);
        Object target = selector.target();
        boolean same = next == last && Objects.equals(target, targetOf(last));
        if (!same && agent.isTraced()) {
            reporter.traceChange(this, next, target, "the game asked");
        }
        if (next != running) {
            finish(running);
        }
        if (next == null) {
            agent.board().clear(keys.choice);
        } else if (!same || running == null) {
            start(next, target);
        }
        return next;
    }

    private void start(ActionOption<P> option, @Nullable Object target) {
        Blackboard board = agent.board();
        if (option.targeting != null) {
            option.targeting.write(board, target);
        }
        board.set(keys.choice, option.action.name());
        board.set(keys.running, true);
        board.set(keys.starts, board.get(keys.starts) + 1);
        startTimer(keys.stay, option.stay);
    }

    /** The facts that a chosen action is executed with. */
    public Facts<P> factsFor(ActionOption<P> option) {
        CandidateFacts<P> facts = selector.scorer.view;
        facts.begin(option.index + 1);
        return facts;
    }

    /** Ends the running action, if there is one. */
    public void finish() {
        finish(running());
    }

    private void finish(@Nullable ActionOption<P> running) {
        if (running != null && agent.isActive()) {
            agent.board().clear(keys.running);
            if (running.stay != 0) {
                agent.board().clear(keys.stay);
            }
            startTimer(keys.cooling[running.index], running.cooldown);
        }
    }

    private void startTimer(DoubleKey key, long ticks) {
        if (ticks != 0) {
            agent.board().set(key, Ticks.toSeconds(Ticks.after(agent.world().exactTime(), ticks)));
            agent.board().expireAfter(key, Ticks.toSeconds(Math.min(ticks, Ticks.NEVER - 1)));
        }
    }

    private double timeLeft(DoubleKey key) {
        return board().isSet(key)
                ? Math.max(Double.MIN_VALUE, board().get(key) - agent.world().time())
                : 0;
    }

    @Override
    public @Nullable ActionOption<P> last() {
        return brain.option(board().get(keys.choice));
    }

    private @Nullable Object targetOf(@Nullable ActionOption<P> option) {
        return option == null || option.targeting == null ? null : option.targeting.read(board());
    }

    @Override
    public @Nullable ActionOption<P> running() {
        return board().get(keys.running) ? last() : null;
    }

    @Override
    public @Nullable Object lastTarget() {
        return targetOf(last());
    }

    @Override
    public double stayLeft() {
        return timeLeft(keys.stay);
    }

    @Override
    public boolean mayBeCooling() {
        return true;
    }

    @Override
    public double coolingLeft(ActionOption<P> option) {
        return option.cooldown == 0 ? 0 : timeLeft(keys.cooling[option.index]);
    }

    @Override
    public boolean shuns(ActionOption<P> option, Object target) {
        return false;
    }

    @Override
    public long luck() {
        AiWorld world = agent.world();
        long hash = Hashing.fold(Hashing.fold(world.seed() ^ keys.salt, agent.id()), world.exactTime());
        return Hashing.fold(hash, board().get(keys.starts));
    }

    @Override
    public Agent<?> agent() {
        return agent;
    }

    @Override
    public P pawn() {
        return agent.pawn();
    }

    @Override
    public BoardView board() {
        return agent.board();
    }

    @Override
    public @Nullable AiEvent event() {
        return null;
    }
}
