package dev.vigil.statetree.internal.node;

import dev.vigil.agent.AiEvent;
import dev.vigil.agent.Assembly;
import dev.vigil.agent.Check;
import dev.vigil.agent.Child;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.internal.spi.DeciderContext;
import dev.vigil.agent.internal.spi.Inbox;
import dev.vigil.agent.internal.spi.NodeView;
import dev.vigil.agent.internal.spi.Vitals;
import dev.vigil.statetree.internal.chart.StateDefinition;
import dev.vigil.statetree.internal.chart.TransitionDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Knows which states are for being dead or reeling, by what leads to them. Transitions that apply everywhere are written
 * with the living in mind, and must not pull an agent out of these.
 */
public final class IncapacitatedStates<P> {
    // By the index of a state.
    private final BitSet death = new BitSet();
    /** Terminal states, and those that a death state leads to. They count as death states while the agent is dead. */
    private final BitSet aftermath = new BitSet();

    private final BitSet reeling = new BitSet();
    /** The nodes within death states that wait for a condition, as {@code recover} does. */
    private final List<Child> watchers = new ArrayList<>();

    /** Where the event of a death leads, whatever its payload; null if nowhere. */
    private @Nullable StateNode<P> grave;

    private final @Nullable Check dead;

    IncapacitatedStates(Assembly<P> assembly, List<StateNode<P>> states) {
        for (StateNode<P> state : states) {
            for (Check check : state.enterChecks) {
                mark(death, state.state, needs(check, Vitals.DEAD));
                mark(reeling, state.state, needs(check, Vitals.REELING));
            }
            for (TransitionEdge<P> edge : state.edges) {
                mark(death, edge.transition.destination, answersDeath(edge));
                mark(reeling, edge.transition.destination, answersStagger(edge));
                StateDefinition<P> to = edge.transition.destination;
                if (grave == null && to != null && edge.check == null && answersDeath(edge)) {
                    grave = states.get(to.index);
                }
            }
        }
        ArrayDeque<StateNode<P>> open = new ArrayDeque<>();
        death.stream().forEach(index -> open.add(states.get(index)));
        while (!open.isEmpty()) {
            StateNode<P> state = open.poll();
            if (!aftermath.get(state.state.index)) {
                aftermath.set(state.state.index);
                open.addAll(state.children);
                state.edges.stream()
                        .map(edge -> edge.transition.destination)
                        .filter(to -> to != null && to.parent != null)
                        .forEach(to -> open.add(states.get(to.index)));
            }
        }
        states.forEach(state -> mark(aftermath, state.state, state.state.terminal));
        aftermath.stream()
                .forEach(index ->
                        findWatchers(DeciderContext.of(states.get(index).node()).view()));
        dead = aftermath.isEmpty() ? null : assembly.check(Conditions.hasTag(Vitals.DEAD));
    }

    private static void mark(BitSet set, @Nullable StateDefinition<?> state, boolean belongs) {
        if (belongs && state != null && state.parent != null) {
            set.set(state.index);
        }
    }

    private static boolean needs(@Nullable Check check, GameTag tag) {
        return check instanceof Vitals.Premises premises && premises.needsTag(tag);
    }

    private static boolean answersDeath(TransitionEdge<?> edge) {
        return Objects.equals(edge.transition.tag, Vitals.DIED) || needs(edge.check, Vitals.DEAD);
    }

    private static boolean answersStagger(TransitionEdge<?> edge) {
        GameTag tag = edge.transition.tag;
        return Objects.equals(tag, Vitals.STAGGERED)
                || Objects.equals(tag, Vitals.KNOCKED_DOWN)
                || needs(edge.check, Vitals.REELING);
    }

    /** The depth of the topmost state of a set on the way to {@code state}; 0 if there is none. */
    private static int topmost(BitSet set, @Nullable StateDefinition<?> state) {
        int depth = 0;
        for (StateDefinition<?> each = state; each != null; each = each.parent) {
            depth = set.get(each.index) ? each.depth : depth;
        }
        return depth;
    }

    /** The depth of the death state that a leaf is in; 0 if it is in none. */
    private int deathDepth(StateNode<P> leaf) {
        int depth = topmost(death, leaf.state);
        for (StateDefinition<P> each = leaf.state; depth == 0 && each != null; each = each.parent) {
            depth = aftermath.get(each.index) ? each.depth : 0;
        }
        return depth;
    }

    /**
     * The same while the agent is dead, and otherwise 0. The tree wakes when that changes. A tree that has yet to take the
     * event of its death counts as in a death state below all others.
     */
    public int watchDeath(StateNode<P> leaf, Inbox inbox) {
        int depth = dead == null ? 0 : deathDepth(leaf);
        if (dead == null || (depth == 0 && grave == null) || !dead.watch()) {
            return 0;
        }
        return grave != null && !isRestingPlace(leaf) && hasDeathPending(inbox) ? Integer.MAX_VALUE : depth;
    }

    /** The state that a tree which starts, and would select this leaf, goes to instead since it died earlier; or null. */
    public @Nullable StateNode<P> graveInsteadOf(@Nullable StateNode<P> leaf, Inbox inbox) {
        boolean buried = grave != null && dead != null && dead.test() && !isRestingPlace(leaf);
        return buried && !hasDeathPending(inbox) ? grave : null;
    }

    private static boolean hasDeathPending(Inbox inbox) {
        AiEvent event = inbox.pendingAfter(null);
        while (event != null && !event.tag().equals(Vitals.DIED)) {
            event = inbox.pendingAfter(event);
        }
        return event != null;
    }

    /** As {@link #watchDeath}, for an explanation. */
    public int peekDeath(StateNode<P> leaf) {
        return leaf.context().actor().isDead() ? deathDepth(leaf) : 0;
    }

    /** Whether a transition is out of play for an agent that lies in a death state of this depth. */
    public boolean bars(TransitionEdge<P> edge, int deathDepth) {
        return edge.from.depth < deathDepth && !answersDeath(edge) && topmost(death, edge.transition.destination) == 0;
    }

    /** Whether a selection that ends in this leaf keeps a dead agent dead. */
    public boolean isRestingPlace(@Nullable StateNode<P> leaf) {
        return leaf != null && (leaf.state.terminal || topmost(death, leaf.state) > 0);
    }

    /** Whether a transition is written above a state for reeling that is active. */
    public boolean reachesIntoReeling(TransitionEdge<P> edge, StateNode<P> leaf) {
        return edge.from.depth < topmost(reeling, leaf.state);
    }

    /** Whether the leaf is in a death state in which nothing looks out for a revival. */
    public boolean staysDead(StateNode<P> leaf, boolean revivedByItself) {
        int depth = deathDepth(leaf);
        if (depth == 0 || (revivedByItself && !leaf.state.terminal)) {
            return false;
        }
        for (StateNode<P> state = leaf; state != null && state.depth >= depth; state = state.parent) {
            for (int i = 0; i < state.edges.size(); i++) {
                TransitionDefinition.Trigger trigger = state.edges.get(i).transition.trigger;
                if (trigger == TransitionDefinition.Trigger.EVENT
                        || trigger == TransitionDefinition.Trigger.CONDITION) {
                    return false;
                }
            }
        }
        for (int i = 0; i < watchers.size(); i++) {
            if (watchers.get(i).isRunning()) {
                return false;
            }
        }
        return !leaf.active.hasCompleted();
    }

    private void findWatchers(NodeView node) {
        if (!(node.task() instanceof StateNode<?>) && !node.reads().isEmpty()) {
            watchers.add(node.child());
        }
        node.children().forEach(this::findWatchers);
    }
}
