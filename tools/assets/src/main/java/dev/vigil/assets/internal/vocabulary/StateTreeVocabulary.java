package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.StockKinds.BEHAVIOR;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.DoubleKey;
import dev.vigil.agent.IntKey;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.Score;
import dev.vigil.assets.internal.diagnostic.Abandoned;
import dev.vigil.assets.internal.diagnostic.FileLimits;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.statetree.StateBuilder;
import dev.vigil.statetree.StateScope;
import dev.vigil.statetree.StateSelection;
import dev.vigil.statetree.StateTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** State trees and their states. */
final class StateTreeVocabulary {
    /** A state, or the root, as read. It is described to the builder once the whole tree is known. */
    private record Draft(
            String name,
            List<Draft> children,
            List<TransitionVocabulary.Draft> transitions,
            Consumer<StateBuilder<Object>> describe) {}

    private static final KindSpec<Draft> STATE = KindSpec.<Draft>of("state", "A state of a `stateTree`.")
            .standIn(new Draft("", Collections.emptyList(), Collections.emptyList(), state -> {}));

    private static final ParamSpec<String> NAME =
            ParamSpec.of("name", StockValues.NAME, "Its name, which is unique in the tree.");
    private static final ParamSpec<Behavior<Object>> RUN =
            ParamSpec.of("run", BEHAVIOR, "Its task, whose end completes it.").optional();
    private static final ParamSpec<List<Behavior<Object>>> ALSO =
            list("alsoRun", BEHAVIOR, "More tasks, side by side with the first.");
    private static final ParamSpec<List<Behavior<Object>>> BACKGROUND =
            list("background", BEHAVIOR, "Tasks, side by side, whose end does not complete it.");
    private static final ParamSpec<Boolean> ON_ALL =
            StockValues.flag("completeOnAll", "It completes when all tasks have ended, not when the first has.");
    private static final ParamSpec<List<Draft>> STATES = list("states", STATE, "Its child states.");
    private static final ParamSpec<StateSelection> SELECT = ParamSpec.of(
                    "select", StockValues.oneOf(StateSelection.class), "How a child state is picked.")
            .orElse(StateSelection.IN_ORDER);
    private static final ParamSpec<List<TransitionVocabulary.Draft>> TRANSITIONS =
            list("transitions", TransitionVocabulary.KIND, "They apply while it, or any state below it, is active.");
    private static final ParamSpec<List<Behavior<Object>>> EVALUATORS =
            list("evaluators", BEHAVIOR, "They run as long as the tree does, before the transitions are tried.");
    private static final ParamSpec<Condition<Object>> ENTER_IF = ParamSpec.of(
                    "enterIf", StockKinds.CONDITION, "It is selected only if this holds.")
            .optional();
    private static final ParamSpec<Score<Object>> SCORE = ParamSpec.of(
                    "score", StockKinds.SCORE, "Rates it for a parent that selects by score. Without this it is 1.")
            .optional();
    private static final ParamSpec<Boolean> TERMINAL =
            StockValues.flag("terminal", "It is meant never to be left, so there is no warning.");

    private StateTreeVocabulary() {}

    static void addTo(TypeTable registry) {
        registry.type(
                        BEHAVIOR,
                        "stateTree",
                        "Nested states with transitions. Every state from the root to one leaf is active.")
                .from(
                        StateTreeVocabulary::tree,
                        NAME,
                        EVALUATORS,
                        STATES,
                        SELECT,
                        TRANSITIONS,
                        RUN,
                        ALSO,
                        BACKGROUND,
                        ON_ALL);
        registry.type(STATE, "state", "A state. If it completes with no transition for that, the root selects again.")
                .from(
                        StateTreeVocabulary::state,
                        NAME,
                        ENTER_IF,
                        RUN,
                        ALSO,
                        BACKGROUND,
                        ON_ALL,
                        TRANSITIONS,
                        STATES,
                        SELECT,
                        SCORE,
                        TERMINAL);
        TransitionVocabulary.addTo(registry);
        registry.type(StockKinds.SCORE, "valueOf", "The value of a key.")
                .from(ParamSpec.of("key", StockValues.NUMBER_KEY, "The key."), StateTreeVocabulary::valueOf);
    }

    private static Score<Object> valueOf(NumberKey key) {
        return key instanceof IntKey whole ? facts -> facts.get(whole) : facts -> facts.get((DoubleKey) key);
    }

    private static <T> ParamSpec<List<T>> list(String name, ValueSpec<T> each, String doc) {
        return ParamSpec.of(name, each.list(), doc).orElse(Collections.emptyList());
    }

    private static Behavior<Object> tree(Arguments given) {
        Set<String> names = new LinkedHashSet<>();
        List<TransitionVocabulary.Draft> transitions = new ArrayList<>(given.get(TRANSITIONS));
        gather(given.get(STATES), names, transitions);
        if (names.contains("")) {
            throw new Abandoned();
        }
        names.add(given.get(NAME));
        transitions.forEach(transition -> transition.requireTargetAmong(names));
        StateTree.Builder<Object> tree = StateTree.named(given.get(NAME));
        given.get(EVALUATORS).forEach(tree::evaluator);
        describe(given, tree);
        return tree.build();
    }

    private static void gather(List<Draft> states, Set<String> names, List<TransitionVocabulary.Draft> transitions) {
        for (Draft state : states) {
            names.add(state.name);
            transitions.addAll(state.transitions);
            gather(state.children, names, transitions);
        }
    }

    private static Draft state(Arguments given) {
        given.becomesNode(given.get(NAME));
        return new Draft(given.get(NAME), given.get(STATES), given.get(TRANSITIONS), state -> {
            if (given.has(ENTER_IF)) {
                state.enterIf(given.get(ENTER_IF));
            }
            if (given.has(SCORE)) {
                state.score(given.get(SCORE));
            }
            if (given.get(TERMINAL)) {
                state.terminal();
            }
            describe(given, state);
        });
    }

    private static void describe(Arguments given, StateScope<Object, ?> scope) {
        if (given.has(RUN)) {
            scope.run(given.get(RUN));
        }
        if (given.get(TRANSITIONS).size() > FileLimits.TRANSITIONS) {
            throw given.refuse(
                    TRANSITIONS, "more than the limit of " + FileLimits.TRANSITIONS + " transitions from one state");
        }
        given.get(ALSO).forEach(scope::run);
        given.get(BACKGROUND).forEach(scope::background);
        if (given.get(ON_ALL)) {
            scope.completeOnAll();
        }
        scope.select(given.get(SELECT));
        given.get(STATES).forEach(state -> scope.state(state.name, state.describe));
        given.get(TRANSITIONS).forEach(transition -> transition.addTo(scope));
    }
}
