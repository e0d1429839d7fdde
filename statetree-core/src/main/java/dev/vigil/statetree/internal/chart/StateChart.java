package dev.vigil.statetree.internal.chart;

import dev.vigil.agent.internal.util.Text;
import dev.vigil.statetree.Priority;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A tree's states, fixed and with their targets looked up. It knows each state's mistakes. */
public final class StateChart<P> {
    /** Depth first; the root comes first. */
    public final List<StateDefinition<P>> states = new ArrayList<>();

    public final int transitionCount;
    public final int deepest;
    public final boolean hasPriorities;
    public final boolean swallowsConditions;

    private final Map<String, StateDefinition<P>> byName = new LinkedHashMap<>();

    public StateChart(StateDefinition<P> root) {
        copy(root, null);
        List<TransitionDefinition<P>> transitions = new ArrayList<>();
        for (StateDefinition<P> state : states) {
            state.transitions.forEach(transition -> transition.destination = destination(state, transition));
            transitions.addAll(state.transitions);
        }
        transitionCount = transitions.size();
        deepest = states.stream().mapToInt(state -> state.depth).max().orElse(0);
        hasPriorities = transitions.stream().anyMatch(transition -> transition.priority != Priority.NORMAL);
        swallowsConditions = transitions.stream().anyMatch(TransitionDefinition::swallowsCondition);
    }

    private void copy(StateDefinition<P> original, @Nullable StateDefinition<P> parent) {
        StateDefinition<P> state = original.copyUnder(parent);
        state.index = states.size();
        states.add(state);
        if (parent != null) {
            parent.children.add(state);
            byName.putIfAbsent(state.name, state);
        }
        original.children.forEach(child -> copy(child, state));
    }

    public StateDefinition<P> root() {
        return states.get(0);
    }

    private @Nullable StateDefinition<P> destination(StateDefinition<P> from, TransitionDefinition<P> transition) {
        return switch (transition.target) {
            case STATE -> byName.get(transition.targetName);
            case ROOT -> root();
            case NEXT -> nextSibling(from);
            default -> null;
        };
    }

    private @Nullable StateDefinition<P> nextSibling(StateDefinition<P> state) {
        List<StateDefinition<P>> siblings =
                state.parent == null ? Collections.singletonList(state) : state.parent.children;
        int next = siblings.indexOf(state) + 1;
        return next < siblings.size() ? siblings.get(next) : null;
    }

    public void reportErrors(StateDefinition<P> state, Consumer<String> error) {
        if (state.parent == null && state.children.isEmpty()) {
            error.accept("the tree is empty: add a state");
        }
        if (state.parent != null && byName.get(state.name) != state) {
            error.accept("another state is named '" + state.name + "': rename one of them");
        }
        if (state.depth > StateDefinition.MAX_DEPTH) {
            error.accept("states nest at most " + StateDefinition.MAX_DEPTH + " deep: make the tree flatter");
        }
        for (TransitionDefinition<P> transition : state.transitions) {
            String mistake = mistakeIn(transition);
            if (mistake != null) {
                error.accept("the transition " + transition.describeTrigger() + " " + mistake);
            }
        }
    }

    private @Nullable String mistakeIn(TransitionDefinition<P> transition) {
        TransitionDefinition.Target target = transition.target;
        if (target == TransitionDefinition.Target.MISSING) {
            return "has no target: end it with goTo or the like";
        }
        if (target == TransitionDefinition.Target.STATE && transition.destination == null) {
            String nearest = Text.nearest(transition.targetName, byName.keySet());
            return "goes to '" + transition.targetName + "', which is not a state"
                    + (nearest == null ? "" : ": did you mean '" + nearest + "'?");
        }
        if (target == TransitionDefinition.Target.NEXT && transition.destination == null) {
            return "goes to the next sibling, and there is none: name its target";
        }
        if (transition.mustHold && transition.condition == null) {
            return "is heldFor a time but has no condition to hold: add onlyIf, or use delayedBy";
        }
        if (target == TransitionDefinition.Target.SWALLOW
                && (transition.delay != 0 || transition.trigger == TransitionDefinition.Trigger.TIME)) {
            return "cannot be both timed and swallowed: give it a target, or remove the time";
        }
        return null;
    }
}
