package dev.vigil.assets.internal.vocabulary;

import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.statetree.Priority;
import dev.vigil.statetree.StateScope;
import dev.vigil.statetree.TransitionBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The transitions of state trees. */
final class TransitionVocabulary {
    private interface Trigger extends Function<StateScope<Object, ?>, TransitionBuilder<Object, ?>> {}

    private enum Ending {
        ROOT,
        NEXT,
        BACK,
        SUCCEED,
        FAIL,
        SWALLOW
    }

    /** A transition as read. One with an error is left out of the tree, so that the rest is still checked. */
    static final class Draft {
        private final Trigger trigger;
        private @Nullable Arguments given;

        private Draft(Trigger trigger, @Nullable Arguments given) {
            this.trigger = trigger;
            this.given = given;
        }

        void requireTargetAmong(Set<String> states) {
            Arguments fields = given;
            if (fields != null && fields.has(GO_TO) && !states.contains(fields.get(GO_TO))) {
                String target = fields.get(GO_TO);
                fields.refuse(GO_TO, "there is no state " + NameHints.quote(target) + NameHints.hint(target, states));
                given = null;
            }
        }

        void addTo(StateScope<Object, ?> state) {
            if (given != null) {
                describe(given, trigger.apply(state));
            }
        }
    }

    static final KindSpec<Draft> KIND = KindSpec.<Draft>of(
                    "transition", "A way out of a state: a trigger, and either `goTo` or `then`.")
            .standIn(new Draft(StateScope::onDone, null));

    private static final ValueSpec<Trigger> EVENT = ValueSpec.of(
            "success, failure, done, or a tag",
            StockKinds.TAG::schema,
            (item, scope) -> switch (item instanceof YamlValue.Text word ? word.text() : "") {
                case "success" -> StateScope::onSuccess;
                case "failure" -> StateScope::onFailure;
                case "done" -> StateScope::onDone;
                default -> onEvent(item, scope);
            });

    private static final ParamSpec<String> GO_TO =
            ParamSpec.of("goTo", StockValues.NAME, "The state to go to.").optional();
    private static final ParamSpec<Ending> THEN = ParamSpec.of(
                    "then",
                    StockValues.oneOf(Ending.class),
                    "In place of `goTo`: select from the root, go to the next sibling, go back, end the tree, or stay and keep the trigger from the states above.")
            .optional();
    private static final ParamSpec<Condition<Object>> ONLY_IF = ParamSpec.of(
                    "onlyIf", StockKinds.CONDITION, "It fires only if this holds.")
            .optional();
    private static final ParamSpec<Priority> PRIORITY = ParamSpec.of(
                    "priority",
                    StockValues.oneOf(Priority.class),
                    "Which of several wins. A critical one does not wait for anything uninterruptible.")
            .orElse(Priority.NORMAL);
    private static final ParamSpec<Boolean> RESTART =
            StockValues.flag("restart", "Exits and enters the target even if it is active.");
    private static final ParamSpec<Double> DELAY = ParamSpec.of(
                    "delayedBy", StockValues.NOT_NEGATIVE, "Fires so many seconds after the trigger.")
            .optional();
    private static final ParamSpec<Double> HOLD = ParamSpec.of(
                    "heldFor",
                    StockValues.NOT_NEGATIVE,
                    "Fires so many seconds after the trigger, if the condition held throughout.")
            .optional();

    private TransitionVocabulary() {}

    static void addTo(TypeTable registry) {
        add(
                registry,
                "on",
                "Fires when the state completes, or on an event.",
                ParamSpec.of("trigger", EVENT, "How the state ended, or the event's tag."));
        ValueSpec<Trigger> condition = StockKinds.CONDITION.map(test -> state -> state.when(test));
        add(
                registry,
                "when",
                "Fires whenever a condition holds and the target is not active.",
                ParamSpec.of("condition", condition, "The condition."));
        ValueSpec<Trigger> time = StockValues.NOT_NEGATIVE.map(seconds -> state -> state.after(seconds));
        add(
                registry,
                "after",
                "Fires once the state has been active for a time.",
                ParamSpec.of("seconds", time, "Seconds."));
    }

    private static Trigger onEvent(YamlValue item, FileScope scope) {
        List<String> endings = Arrays.asList("success", "failure", "done");
        if (item instanceof YamlValue.Text word
                && !scope.namesOf(StockKinds.TAG).contains(word.text())
                && !word.text().contains(".")
                && NameHints.nearest(word.text(), endings) != null) {
            throw scope.report.error(
                    item.at(), "there is no tag " + item.describe() + NameHints.hint(word.text(), endings));
        }
        GameTag tag = StockKinds.TAG.read(item, scope);
        return state -> state.on(tag);
    }

    private static void add(TypeTable registry, String name, String doc, ParamSpec<Trigger> trigger) {
        registry.type(KIND, name, doc)
                .from(
                        given -> draft(given.get(trigger), given),
                        trigger,
                        GO_TO,
                        THEN,
                        ONLY_IF,
                        PRIORITY,
                        RESTART,
                        DELAY,
                        HOLD);
    }

    private static Draft draft(Trigger trigger, Arguments given) {
        if (given.has(GO_TO) == given.has(THEN)) {
            throw given.refuse(THEN, "a transition needs one of 'goTo' and 'then'");
        }
        if (given.has(DELAY) && given.has(HOLD)) {
            throw given.refuse(HOLD, "give either 'delayedBy' or 'heldFor'");
        }
        return new Draft(trigger, given);
    }

    private static void describe(Arguments given, TransitionBuilder<Object, ?> transition) {
        transition.priority(given.get(PRIORITY));
        if (given.has(ONLY_IF)) {
            transition.onlyIf(given.get(ONLY_IF));
        }
        if (given.get(RESTART)) {
            transition.restart();
        }
        if (given.has(DELAY)) {
            transition.delayedBy(given.get(DELAY));
        }
        if (given.has(HOLD)) {
            transition.heldFor(given.get(HOLD));
        }
        if (given.has(GO_TO)) {
            transition.goTo(given.get(GO_TO));
            return;
        }
        switch (given.get(THEN)) {
            case ROOT -> transition.goToRoot();
            case NEXT -> transition.goToNext();
            case BACK -> transition.goBack();
            case SUCCEED -> transition.succeed();
            case FAIL -> transition.fail();
            case SWALLOW -> transition.swallow();
        }
    }
}
