package dev.vigil.statetree;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Check;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Status;
import dev.vigil.agent.TaskContext;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.internal.DeciderContext;
import dev.vigil.agent.internal.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts a tree's decisions into words, for the trace and for explanations. Nothing here changes anything. */
final class Reasons {
    static final String UNINTERRUPTIBLE = "it waits for uninterruptible work";

    private Reasons() {}

    /** Why a move was made. The arguments are those of a {@link Decision}. */
    static String cause(
            @Nullable Edge<?> edge, @Nullable StateNode<?> origin, @Nullable AiEvent event, @Nullable String failure) {
        if (origin == null) {
            return "the tree started";
        }
        String completion =
                origin + (failure == null ? " succeeded" : failure.isEmpty() ? " failed" : " failed (" + failure + ")");
        if (edge == null) {
            return completion + ", so selection ran again";
        }
        Transition<?> transition = edge.transition;
        String delay = Text.seconds(Ticks.toSeconds(transition.delay));
        String suffix = transition.delay == 0
                ? ""
                : transition.mustHold ? ", held for " + delay : ", after a delay of " + delay;
        return switch (transition.trigger) {
            case EVENT ->
                (event == null ? String.valueOf(transition.tag) : event.describe()) + " in " + origin + suffix;
            case CONDITION -> transition.condition + " in " + origin + suffix;
            case TIME -> Text.seconds(Ticks.toSeconds(transition.time)) + " passed in " + edge.from + suffix;
            case SUCCESS, FAILURE, DONE -> completion + suffix;
        };
    }

    static String doesNotHold(Check check) {
        return "it needs " + check.describe();
    }

    static boolean canEnter(StateNode<?> state) {
        List<String> obstacles = new ArrayList<>();
        return findObstacles(state, obstacles);
    }

    /** Says for each state why selection from {@code target} finds no path. */
    static String unselectable(@Nullable StateNode<?> target) {
        if (target == null) {
            return "no state was active before";
        }
        List<String> obstacles = new ArrayList<>();
        for (StateNode<?> ancestor : target.path.subList(0, target.depth())) {
            if (!ancestor.isActive() && !admits(ancestor, obstacles)) {
                return obstacles.get(0);
            }
        }
        return findObstacles(target, obstacles) ? "" : String.join("; ", obstacles);
    }

    private static boolean admits(StateNode<?> state, List<String> obstacles) {
        for (Check check : state.enterChecks) {
            if (!check.peek()) {
                obstacles.add(state + " needs " + check.describe());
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

    /** An active state's part of an agent's explanation. */
    static <P> void explain(StateNode<P> state, TreeRunner<P> tree, Explanation out) {
        StateNode<P> parent = state.parent;
        if (parent != null) {
            out.remark(state.arrival.describe());
            explainRivals(state, parent, out);
        }
        if (state.result() != Status.RUNNING) {
            out.remark("completed with " + Text.words(state.result()));
        }
        for (Edge<P> edge : state.edges) {
            StateNode<P> target = tree.targetOf(edge, tree.leaf());
            boolean moot = target != null && target != tree.root && target.isActive() && !edge.transition.restart;
            boolean pendingCompletion = edge.transition.isCompletion() && state.result() == Status.RUNNING;
            if (!moot && !pendingCompletion && edge.transition.target != Transition.Target.SWALLOW) {
                out.line("goes " + edge.transition + obstacle(edge, target, tree));
            }
        }
    }

    private static <P> void explainRivals(StateNode<P> state, StateNode<P> parent, Explanation out) {
        for (StateNode<P> rival : parent.children) {
            if (rival == state && parent.state.selection == Selection.IN_ORDER) {
                return;
            }
            if (rival != state && !canEnter(rival)) {
                out.line("not " + rival + ": " + unselectable(rival));
            } else if (rival != state && parent.state.selectsByScore()) {
                out.line("not " + rival + ": it scores " + Text.exact(rival.score.getAsDouble()) + " against "
                        + Text.exact(state.score.getAsDouble()));
            }
        }
    }

    /** What stands in a transition's way, beyond the wait for its trigger. */
    private static <P> String obstacle(Edge<P> edge, @Nullable StateNode<P> target, TreeRunner<P> tree) {
        Transition<P> transition = edge.transition;
        TaskContext<?> context = edge.from.context();
        long now = context.world().ticks();
        long timer = transition.trigger == Transition.Trigger.TIME
                ? Ticks.after(((DeciderContext) context).enteredAt(edge.from.node()), transition.time)
                : 0;
        long due = Math.max(timer, edge.deadline());
        if (due > now) {
            return ": due in " + Text.seconds(Ticks.toSeconds(due - now));
        }
        if (edge.check != null && transition.trigger == Transition.Trigger.EVENT) {
            // Its condition may read an event that has not come yet.
            return ", if " + transition.condition + (tree.isHolding(transition) ? ": " + UNINTERRUPTIBLE : "");
        }
        if (edge.check != null && edge.deadline() == 0 && !edge.check.peek()) {
            return ": " + doesNotHold(edge.check);
        }
        String unselectable = transition.endsTree() ? "" : unselectable(target);
        if (!unselectable.isEmpty()) {
            return ": " + unselectable;
        }
        return edge.isRefused() || tree.isHolding(transition) ? ": " + UNINTERRUPTIBLE : "";
    }
}
