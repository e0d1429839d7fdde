package dev.vigil.statetree.internal.chart;

import dev.vigil.statetree.StateSelection;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds what is allowed in a chart but is probably not meant. */
public final class ChartValidator<P> {
    private final Set<StateDefinition<P>> reachable = new HashSet<>();
    private final Set<StateDefinition<P>> selectedFrom = new HashSet<>();
    private final ArrayDeque<StateDefinition<P>> targets = new ArrayDeque<>();

    public ChartValidator(StateChart<P> chart) {
        targets.add(chart.root());
        while (!targets.isEmpty()) {
            selectFrom(targets.poll());
        }
    }

    private void selectFrom(StateDefinition<P> state) {
        if (!selectedFrom.add(state)) {
            return;
        }
        for (StateDefinition<P> active = state; active != null && reachable.add(active); active = active.parent) {
            for (TransitionDefinition<P> transition : active.transitions) {
                if (transition.destination != null) {
                    targets.add(transition.destination);
                }
            }
        }
        for (StateDefinition<P> child : state.children) {
            selectFrom(child);
            if (state.selection == StateSelection.IN_ORDER && isAlwaysSelectable(child)) {
                break;
            }
        }
    }

    private boolean isAlwaysSelectable(StateDefinition<P> state) {
        return state.enterConditions.isEmpty()
                && (state.children.isEmpty()
                        || state.children.stream()
                                .anyMatch(child ->
                                        isAlwaysSelectable(child) && (child.score == null || !state.selectsByScore())));
    }

    public void report(StateDefinition<P> state, Consumer<String> finding) {
        StateDefinition<P> parent = state.parent;
        if (parent != null && reachable.contains(parent) && !reachable.contains(state)) {
            finding.accept(
                    "nothing leads to this state: add a transition to it, or an enterIf to the states before it");
        }
        if (parent != null && state.children.isEmpty() && !canBeLeft(state)) {
            finding.accept("nothing can leave this state: give it a task or a transition, or mark it terminal()");
        }
        if (parent != null && state.score != null && !parent.selectsByScore()) {
            finding.accept("its score is never used: have its parent select(HIGHEST_SCORE) or select(WEIGHTED_RANDOM)");
        }
        List<TransitionDefinition<P>> transitions = state.transitions;
        for (int later = 1; later < transitions.size(); later++) {
            for (TransitionDefinition<P> earlier : transitions.subList(0, later)) {
                if (shadows(state, earlier, transitions.get(later))) {
                    finding.accept("the transition " + transitions.get(later) + " is always shadowed by the one "
                            + earlier + ": write it first, or raise its priority");
                    break;
                }
            }
        }
    }

    private boolean canBeLeft(StateDefinition<P> leaf) {
        for (StateDefinition<P> state = leaf; state != null; state = state.parent) {
            if (state.terminal
                    || state.tasks.stream().anyMatch(task -> !task.background())
                    || state.transitions.stream().anyMatch(transition -> mayLeave(leaf, transition))) {
                return true;
            }
        }
        return false;
    }

    private boolean mayLeave(StateDefinition<P> leaf, TransitionDefinition<P> transition) {
        boolean stays = transition.target == TransitionDefinition.Target.STATE
                && transition.destination != null
                && transition.destination.encloses(leaf)
                && (!transition.restart || transition.destination == leaf);
        return !stays && !transition.isCompletion() && transition.target != TransitionDefinition.Target.SWALLOW;
    }

    private boolean shadows(StateDefinition<P> state, TransitionDefinition<P> earlier, TransitionDefinition<P> later) {
        boolean sameTrigger = switch (later.trigger) {
            case EVENT -> later.tag != null && earlier.hears(later.tag);
            case CONDITION -> earlier.trigger == later.trigger;
            case TIME -> earlier.trigger == later.trigger && earlier.time <= later.time;
            case SUCCESS, FAILURE, DONE ->
                earlier.trigger == later.trigger || earlier.trigger == TransitionDefinition.Trigger.DONE;
        };
        boolean level = later.trigger == TransitionDefinition.Trigger.CONDITION
                || later.trigger == TransitionDefinition.Trigger.TIME;
        return sameTrigger
                && (earlier.condition == null || earlier.hasSameCondition(later))
                && earlier.priority.compareTo(later.priority) >= 0
                && (!level || earlier.delay == 0)
                && alwaysFires(state, earlier, level);
    }

    private boolean alwaysFires(StateDefinition<P> from, TransitionDefinition<P> transition, boolean level) {
        StateDefinition<P> destination = transition.destination;
        if (destination == null) {
            return transition.endsTree() || transition.target == TransitionDefinition.Target.SWALLOW;
        }
        for (StateDefinition<P> above = destination.parent;
                above != null && !above.encloses(from);
                above = above.parent) {
            if (!above.enterConditions.isEmpty()) {
                return false;
            }
        }
        // A level transition steps aside while its target is active.
        return isAlwaysSelectable(destination)
                && !(level && (destination.encloses(from) || from.encloses(destination)));
    }
}
