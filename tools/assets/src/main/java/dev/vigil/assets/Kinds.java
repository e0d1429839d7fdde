package dev.vigil.assets;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Score;
import dev.vigil.agent.Status;
import dev.vigil.agent.Trait;
import dev.vigil.perception.Sense;
import dev.vigil.perception.TargetChoice;
import java.util.List;

/** The stock kinds. A behavior or condition is typed for any pawn here; {@link Registry} keeps track of the real one. */
public final class Kinds {
    public static final Kind<Behavior<Object>> BEHAVIOR = Kind.<Behavior<Object>>of(
                    "behavior", "Something to do. A list of behaviors, where one is expected, is a sequence.")
            .definedUnder("behaviors")
            .orList(steps -> Behaviors.<Object>sequence(behaviors(steps)))
            .standIn(Behaviors.task("broken", context -> Status.RUNNING))
            .option(
                    "name",
                    ValueTypes.NAME,
                    "What explanations and traces call it; the name that it is defined under, if left out.",
                    (behavior, name) -> Behaviors.named(name, behavior));

    public static final Kind<Condition<Object>> CONDITION = Kind.<Condition<Object>>of(
                    "condition", "A yes-or-no question. Write it as a sentence, or as a mapping to give it options.")
            .definedUnder("conditions")
            .orScalar(ValueType.of("a sentence", whole -> Schema.object("type", "string"), ConditionParser::parse))
            .standIn(Condition.of("broken", facts -> false));

    public static final Kind<GameTag> TAG = Kind.<GameTag>of(
                    "tag", "The name of an event, or of a tag on an actor. One with a dot in it needs no definition.")
            .definedUnder("tags")
            .orScalar(ValueType.of("a dotted name", whole -> Schema.object("type", "string"), Kinds::dottedTag));

    public static final Kind<Trait> TRAIT =
            Kind.of("trait", "A sense, or a way to move. A file lists them under `traits`.");

    public static final Kind<Score<Object>> SCORE = Kind.<Score<Object>>of(
                    "score", "Rates an option. A plain number is a fixed score.")
            .orScalar(ValueTypes.NOT_NEGATIVE.<Score<Object>>map(fixed -> facts -> fixed))
            .standIn(facts -> 1);

    public static final Kind<Sense> SENSE = Kind.of("sense", "Which sense is meant. The game can register its own.");

    public static final Kind<TargetChoice> TARGET_CHOICE =
            Kind.of("target choice", "How `track` picks among the hostiles that the agent knows.");

    private Kinds() {}

    @SuppressWarnings("unchecked") // The array is only read.
    static Behavior<Object>[] behaviors(List<Behavior<Object>> list) {
        return (Behavior<Object>[]) list.toArray(new Behavior<?>[0]);
    }

    @SuppressWarnings("unchecked") // The array is only read.
    static Condition<Object>[] conditions(List<Condition<Object>> list) {
        return (Condition<Object>[]) list.toArray(new Condition<?>[0]);
    }

    /** A plain word has to be known, since a typo in it would otherwise make an event that never comes. */
    private static GameTag dottedTag(Item item, Scope scope) {
        String name = ValueTypes.NAME.read(item, scope);
        if (!name.contains(".")) {
            String hint = Names.hint(name, scope.namesOf(TAG));
            throw scope.report.error(
                    item.at(),
                    "there is no tag " + item.describe() + (hint.isEmpty() ? "; define it under 'tags'" : hint));
        }
        GameTag tag = scope.call(item.at(), () -> GameTag.of(name));
        String pasted = Invisibles.firstStray(name) < 0 ? Typography.hint(name) : "";
        if (!pasted.isEmpty()) {
            scope.report.warning(
                    item.at(), "the game may not spell the tag " + item.describe() + " like this" + pasted);
        }
        return tag;
    }
}
