package dev.vigil.assets.internal.vocabulary;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Score;
import dev.vigil.agent.Status;
import dev.vigil.agent.Trait;
import dev.vigil.assets.internal.condition.ConditionParser;
import dev.vigil.assets.internal.diagnostic.Invisibles;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.diagnostic.Typography;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.perception.Sense;
import dev.vigil.perception.TargetChoice;
import java.util.List;

/** The kinds of the kernel and of perception. */
public final class StockKinds {
    public static final KindSpec<Behavior<Object>> BEHAVIOR = KindSpec.<Behavior<Object>>of(
                    "behavior", "Something to do. A list of behaviors, where one is expected, is a sequence.")
            .definedUnder("behaviors")
            .ofBehaviors()
            .orList(steps -> Behaviors.<Object>sequence(behaviors(steps)))
            .standIn(Behaviors.task("broken", context -> Status.RUNNING))
            .option(
                    "name",
                    StockValues.NAME,
                    "What explanations and traces call it; the name that it is defined under, if left out.",
                    (behavior, name) -> Behaviors.named(name, behavior));

    public static final KindSpec<Condition<Object>> CONDITION = ConditionParser.KIND;

    public static final KindSpec<GameTag> TAG = KindSpec.<GameTag>of(
                    "tag", "The name of an event, or of a tag on an actor. One with a dot in it needs no definition.")
            .definedUnder("tags")
            .orScalar(
                    ValueSpec.of("a dotted name", whole -> JsonSchema.object("type", "string"), StockKinds::dottedTag));

    public static final KindSpec<Trait> TRAIT =
            KindSpec.of("trait", "A sense, or a way to move. A file lists them under `traits`.");

    public static final KindSpec<Score<Object>> SCORE = KindSpec.<Score<Object>>of(
                    "score", "Rates an option. A plain number is a fixed score.")
            .orScalar(StockValues.NOT_NEGATIVE.<Score<Object>>map(fixed -> facts -> fixed))
            .standIn(facts -> 1);

    public static final KindSpec<Sense> SENSE =
            KindSpec.of("sense", "Which sense is meant. The game can register its own.");

    public static final KindSpec<TargetChoice> TARGET_CHOICE =
            KindSpec.of("target choice", "How `track` picks among the hostiles that the agent knows.");

    private StockKinds() {}

    @SuppressWarnings("unchecked") // The array is only read.
    static Behavior<Object>[] behaviors(List<Behavior<Object>> list) {
        return (Behavior<Object>[]) list.toArray(new Behavior<?>[0]);
    }

    /** A plain word has to be known, since a typo in it would otherwise make an event that never comes. */
    private static GameTag dottedTag(YamlValue item, FileScope scope) {
        String name = StockValues.NAME.read(item, scope);
        if (!name.contains(".")) {
            String hint = NameHints.hint(name, scope.namesOf(TAG));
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
