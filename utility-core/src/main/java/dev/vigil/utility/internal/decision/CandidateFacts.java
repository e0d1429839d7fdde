package dev.vigil.utility.internal.decision;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.BoolKey;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.Facts;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.Key;
import dev.vigil.agent.ObjectKey;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Hashing;
import org.jspecify.annotations.Nullable;

/**
 * The facts that considerations see. The candidate stands in for its key, so that trying one out writes nothing. It also
 * notes whether an answer could differ for another action or target; if not, the answer is used again.
 */
public final class CandidateFacts<P> implements Facts<P> {
    /** Set whenever something is read that may be a target or a random number. */
    boolean varied;

    private final DecisionState<P> state;
    private @Nullable Key key;
    private @Nullable Object target;
    private int ordinal;
    /** The lane in the upper half, and the number of rolls in it in the lower. */
    private long rolls;

    CandidateFacts(DecisionState<P> state) {
        this.state = state;
    }

    /** Has the key read as a target, which is the {@code ordinal}th of its list. */
    public void aim(Key key, Object target, int ordinal) {
        this.key = key;
        this.target = target;
        this.ordinal = ordinal;
    }

    public void aimAtNothing() {
        key = null;
        target = null;
        ordinal = 0;
    }

    /** Starts one question. Its random numbers do not depend on what was asked before. */
    public void begin(int lane) {
        rolls = (long) lane << Integer.SIZE;
        varied = false;
    }

    private boolean isAimed(Key asked) {
        varied |= asked instanceof ActorKey || asked instanceof ObjectKey;
        return key != null && key.name().equals(asked.name());
    }

    @Override
    public double roll() {
        varied = true;
        return Hashing.unit(Hashing.fold(Hashing.fold(state.luck(), ordinal), rolls++));
    }

    @Override
    public P pawn() {
        return state.pawn();
    }

    @Override
    public AiActor actor() {
        return state.agent().actor();
    }

    @Override
    public Agent<?> agent() {
        return state.agent();
    }

    @Override
    public AiWorld world() {
        return state.agent().world();
    }

    @Override
    public @Nullable AiEvent event() {
        return state.event();
    }

    @Override
    public boolean isSet(Key asked) {
        return isAimed(asked) || state.board().isSet(asked);
    }

    @Override
    public boolean get(BoolKey asked) {
        return state.board().get(asked);
    }

    @Override
    public int get(IntKey asked) {
        return state.board().get(asked);
    }

    @Override
    public double get(DoubleKey asked) {
        return state.board().get(asked);
    }

    @Override
    public boolean get(PointKey asked, Vec out) {
        return state.board().get(asked, out);
    }

    @Override
    public @Nullable AiActor get(ActorKey asked) {
        return isAimed(asked) ? (AiActor) target : state.board().get(asked);
    }

    @Override
    @SuppressWarnings("unchecked") // The candidates were declared with the key's type.
    public <T> @Nullable T get(ObjectKey<T> asked) {
        return isAimed(asked) ? (T) target : state.board().get(asked);
    }

    @Override
    public String describe(Key asked) {
        return isAimed(asked) ? String.valueOf(target) : state.board().describe(asked);
    }
}
