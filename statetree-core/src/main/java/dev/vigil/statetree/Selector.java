package dev.vigil.statetree;

import dev.vigil.agent.Check;
import dev.vigil.agent.TaskContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a whole path of states that can be entered. It enters nothing. */
final class Selector<P> {
    /** Set when an answer rested on scores or chance, which nothing can wake the agent for. */
    boolean unsteady;

    private boolean watching;

    /**
     * The leaf that selection from {@code target} ends at, or null.
     *
     * @param watching whether the tree will ask again when an enter condition changes
     */
    @Nullable
    StateNode<P> select(StateNode<P> target, TaskContext<?> context, boolean watching) {
        this.watching = watching;
        for (int depth = 0; depth < target.depth(); depth++) {
            StateNode<P> ancestor = target.path.get(depth);
            if (!ancestor.isActive() && !admits(ancestor)) {
                return null;
            }
        }
        return descend(target, context);
    }

    private boolean admits(StateNode<P> state) {
        for (int i = 0; i < state.enterChecks.size(); i++) {
            Check check = state.enterChecks.get(i);
            if (!(watching ? check.watch() : check.test())) {
                return false;
            }
        }
        return true;
    }

    private @Nullable StateNode<P> descend(StateNode<P> state, TaskContext<?> context) {
        if (!admits(state)) {
            return null;
        }
        List<StateNode<P>> children = state.children;
        StateNode<P> leaf = children.isEmpty() ? state : null;
        if (state.state.selection == Selection.IN_ORDER) {
            for (int i = 0; leaf == null && i < children.size(); i++) {
                leaf = descend(children.get(i), context);
            }
            return leaf;
        }
        unsteady |= watching;
        for (int i = 0; i < children.size(); i++) {
            children.get(i).weight =
                    state.state.selectsByScore() ? children.get(i).score.getAsDouble() : 1;
        }
        while (leaf == null) {
            StateNode<P> child =
                    state.state.selection == Selection.HIGHEST_SCORE ? heaviest(children) : draw(children, context);
            if (child == null) {
                return null;
            }
            child.weight = 0;
            leaf = descend(child, context);
        }
        return leaf;
    }

    private @Nullable StateNode<P> heaviest(List<StateNode<P>> children) {
        StateNode<P> best = null;
        for (int i = 0; i < children.size(); i++) {
            if (children.get(i).weight > (best == null ? 0 : best.weight)) {
                best = children.get(i);
            }
        }
        return best;
    }

    private @Nullable StateNode<P> draw(List<StateNode<P>> children, TaskContext<?> context) {
        double total = 0;
        for (int i = 0; i < children.size(); i++) {
            total += children.get(i).weight;
        }
        double rest = context.roll() * total;
        StateNode<P> drawn = null;
        for (int i = 0; i < children.size() && !(drawn != null && rest < 0); i++) {
            if (children.get(i).weight > 0) {
                drawn = children.get(i);
                rest -= drawn.weight;
            }
        }
        return drawn;
    }
}
