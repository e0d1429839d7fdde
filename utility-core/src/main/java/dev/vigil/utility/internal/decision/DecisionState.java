package dev.vigil.utility.internal.decision;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiEvent;
import dev.vigil.agent.BoardView;
import dev.vigil.utility.internal.model.ActionOption;
import org.jspecify.annotations.Nullable;

/** What a decision needs to know of one agent: its facts, and what it has chosen before. */
public interface DecisionState<P> {
    Agent<?> agent();

    P pawn();

    BoardView board();

    @Nullable
    AiEvent event();

    /** The source of this decision's random numbers. Asking changes nothing. */
    long luck();

    @Nullable
    ActionOption<P> running();

    /** The choice that was made last, whether or not it still runs; null for none. */
    @Nullable
    ActionOption<P> last();

    @Nullable
    Object lastTarget();

    /** Seconds until the running choice has had its least stay; 0 or less once it has. */
    double stayLeft();

    /** False only if no action is cooling down, and no target is shunned. */
    boolean mayBeCooling();

    /** Seconds until the action can be chosen again; 0 or less if it can. */
    double coolingLeft(ActionOption<P> option);

    /** Whether the action has just failed with this target. */
    boolean shuns(ActionOption<P> option, Object target);
}
