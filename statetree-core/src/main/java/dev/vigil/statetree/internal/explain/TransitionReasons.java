package dev.vigil.statetree.internal.explain;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Check;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.util.Text;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import dev.vigil.statetree.internal.node.StateNode;
import dev.vigil.statetree.internal.node.TransitionEdge;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts a tree's decisions into words, for the trace and for explanations. Nothing here changes anything. */
public final class TransitionReasons {
    static final String UNINTERRUPTIBLE = "it waits for uninterruptible work";

    private TransitionReasons() {}

    /** Why a move was made. The arguments are those of {@code ActiveState.begin}. */
    public static String cause(
            @Nullable TransitionEdge<?> edge,
            @Nullable StateNode<?> origin,
            @Nullable AiEvent event,
            @Nullable String failure) {
        if (origin == null) {
            return "the tree started";
        }
        String completion = origin + " " + outcome(failure);
        if (edge == null) {
            return completion + ", so selection ran again";
        }
        TransitionDefinition<?> transition = edge.transition;
        String suffix = transition.describeDelay();
        return switch (transition.trigger) {
            case EVENT ->
                (event == null ? String.valueOf(transition.tag) : event.describe()) + " in " + origin + suffix;
            case CONDITION -> transition.condition + " in " + origin + suffix;
            case TIME -> Text.seconds(Ticks.toSeconds(transition.time)) + " passed in " + edge.from + suffix;
            case SUCCESS, FAILURE, DONE -> completion + suffix;
        };
    }

    /** Why an active state was entered. */
    static String entryOf(StateNode<?> state) {
        return cause(
                state.active.enteredBy(), state.active.origin(), state.context().event(), state.active.originFailure());
    }

    static String outcome(@Nullable String failure) {
        return failure == null ? "succeeded" : failure.isEmpty() ? "failed" : "failed (" + failure + ")";
    }

    public static <P> String refusal(TransitionEdge<P> edge, TransitionEdge.Refusal why, StateNode<P> leaf) {
        return switch (why) {
            case CONDITION -> "it needs " + Objects.requireNonNull(edge.check).describeNeed();
            case TARGET -> unselectable(edge.target(leaf));
            case UNINTERRUPTIBLE -> UNINTERRUPTIBLE;
            case NONE -> "";
        };
    }

    /** Why a transition that an event has triggered does nothing. */
    public static <P> String staying(TransitionEdge<P> edge, StateNode<P> leaf) {
        if (edge.isDelaying()) {
            return "its delay is running already";
        }
        return edge.isThere(leaf) ? edge.target(leaf) + " is active already" : "selection gives " + leaf + " again";
    }

    public static boolean canEnter(StateNode<?> state) {
        List<String> obstacles = new ArrayList<>();
        return findObstacles(state, obstacles);
    }

    /** Says for each state why selection from {@code target} finds no path. */
    public static String unselectable(@Nullable StateNode<?> target) {
        if (target == null) {
            return "no state was active before";
        }
        List<String> obstacles = new ArrayList<>();
        for (int depth = target.firstToEnter(); depth < target.depth; depth++) {
            if (!admits(target.path.get(depth), obstacles)) {
                return obstacles.get(0);
            }
        }
        return findObstacles(target, obstacles) ? "" : String.join("; ", obstacles);
    }

    private static boolean admits(StateNode<?> state, List<String> obstacles) {
        for (Check check : state.enterChecks) {
            if (!check.peek()) {
                obstacles.add(state + " needs " + check.describeNeed());
                return false;
            }
        }
        return true;
    }

    /** Returns whether the state can be entered. */
    private static boolean findObstacles(StateNode<?> state, List<String> obstacles) {
        if (!admits(state, obstacles)) {
            return false;
        }
        for (StateNode<?> child : state.children) {
            if (state.state.selectsByScore() && child.score.getAsDouble() == 0) {
                obstacles.add(child + " scores 0");
            } else if (findObstacles(child, obstacles)) {
                return true;
            }
        }
        return state.children.isEmpty();
    }
}
