package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.StockKinds.BEHAVIOR;
import static dev.vigil.assets.internal.vocabulary.StockKinds.CONDITION;
import static dev.vigil.assets.internal.vocabulary.StockKinds.TAG;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Conditions;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.Key;
import dev.vigil.agent.PointKey;
import dev.vigil.assets.internal.condition.ConditionParser;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import java.util.List;

/** The kernel's behaviors and conditions. */
final class KernelVocabulary {
    static final ParamSpec<Behavior<Object>> RUN = ParamSpec.of("run", BEHAVIOR, "The behavior that it applies to.");
    static final ParamSpec<List<Behavior<Object>>> CHILDREN =
            ParamSpec.of("children", BEHAVIOR.list(), "The children, in order.");
    static final ParamSpec<Double> SECONDS = ParamSpec.of("seconds", StockValues.NOT_NEGATIVE, "Seconds.");
    static final ParamSpec<Condition<Object>> TEST = ParamSpec.of("condition", CONDITION, "The condition.");
    static final ParamSpec<ActorKey> TARGET = ParamSpec.of("target", StockValues.ACTOR_KEY, "Whom.");
    static final ParamSpec<Key> PLACE = ParamSpec.of("place", StockValues.PLACE_KEY, "Whom or where.");

    private static final ParamSpec<Double> UP_TO = ParamSpec.of(
                    "upTo", StockValues.NOT_NEGATIVE, "Draws the time evenly between the two, in seconds.")
            .optional();
    private static final ParamSpec<GameTag> EVENT = ParamSpec.of("tag", TAG, "The tag.");
    private static final ParamSpec<List<Condition<Object>>> PARTS =
            ParamSpec.of("parts", CONDITION.list(), "The conditions.");
    private static final ParamSpec<Key> INNER =
            ParamSpec.of("key", StockValues.KEY, "The key that the behavior names.");
    private static final ParamSpec<Key> OUTER =
            ParamSpec.of("to", StockValues.KEY, "The key of the same type that it uses instead.");

    private KernelVocabulary() {}

    static void addTo(TypeTable registry) {
        behaviors(registry);
        conditions(registry);
        registry.type(TAG, "tag", "The tag of exactly this name, with or without dots.")
                .from(ParamSpec.of("name", StockValues.NAME, "Its name in the game."), GameTag::of);
    }

    private static void behaviors(TypeTable registry) {
        registry.type(BEHAVIOR, "succeed", "Succeeds at once.").from(given -> Behaviors.succeed());
        registry.type(BEHAVIOR, "fail", "Fails at once.").from(given -> Behaviors.fail());
        registry.type(BEHAVIOR, "idle", "Does nothing until it is interrupted.").from(given -> Behaviors.idle());
        registry.type(BEHAVIOR, "sequence", "Runs its children in order until one fails.")
                .from(CHILDREN, steps -> Behaviors.<Object>sequence(StockKinds.behaviors(steps)));
        registry.type(BEHAVIOR, "wait", "Waits, and succeeds.")
                .from(
                        given -> Behaviors.waitSeconds(
                                given.get(SECONDS), given.get(given.has(UP_TO) ? UP_TO : SECONDS)),
                        SECONDS,
                        UP_TO);
        registry.type(BEHAVIOR, "waitFor", "Succeeds on an event at or below a tag.")
                .from(EVENT, Behaviors::waitFor);
        registry.type(BEHAVIOR, "waitUntil", "Succeeds as soon as a condition holds.")
                .from(TEST, Behaviors::<Object>waitUntil);
        registry.type(BEHAVIOR, "send", "Sends the agent an event, and succeeds.")
                .from(EVENT, Behaviors::send);
        registry.type(BEHAVIOR, "uninterruptible", "Makes aborts and transitions wait until a behavior ends.")
                .from(
                        ParamSpec.of("limit", StockValues.POSITIVE, "The longest that they wait, in seconds."),
                        RUN,
                        Behaviors::<Object>uninterruptible);
        registry.type(BEHAVIOR, "version", "Marks a behavior so that agents saved under another version restart.")
                .from(ParamSpec.of("number", StockValues.COUNT, "The version."), RUN, Behaviors::<Object>versioned);
        registry.type(
                        BEHAVIOR,
                        "mapKey",
                        "Runs a behavior with one key in place of another, so that it can be used twice.")
                .from(
                        given -> Behaviors.<Object, Key>mapKey(given.get(INNER), given.get(OUTER), given.get(RUN)),
                        INNER,
                        OUTER,
                        RUN);
    }

    private static void conditions(TypeTable registry) {
        registry.type(CONDITION, "all", "Holds if all of its parts do, as `and` does.")
                .from(PARTS, parts -> Conditions.<Object>and(ConditionParser.toArray(parts)));
        registry.type(CONDITION, "any", "Holds if one of its parts does, as `or` does.")
                .from(PARTS, parts -> Conditions.<Object>or(ConditionParser.toArray(parts)));
        registry.type(CONDITION, "unless", "Holds if its condition does not, as `not` does.")
                .from(TEST, Conditions::<Object>not);
        registry.type(CONDITION, "every", "Looks at a costly condition only now and then while it is watched.")
                .from(
                        ParamSpec.of("seconds", StockValues.POSITIVE, "Seconds between two looks."),
                        ParamSpec.of("check", CONDITION, "The condition."),
                        Conditions::<Object>every);
        registry.type(CONDITION, "chance", "Holds at random, rolled anew in each update in which it is asked.")
                .from(
                        ParamSpec.of("probability", StockValues.FRACTION, "How likely it is to hold."),
                        Conditions::chance);
        registry.type(CONDITION, "hasTag", "Holds while the agent's actor has a tag, or one below it.")
                .from(EVENT, Conditions::hasTag);
        registry.type(CONDITION, "perceives", "Holds while any sense perceives someone now.")
                .from(TARGET, Conditions::perceives);
        registry.type(CONDITION, "within", "Holds while someone or somewhere is near, as far as the agent knows.")
                .afterSubject()
                .from(
                        PLACE,
                        ParamSpec.of("distance", StockValues.NOT_NEGATIVE, "The greatest distance."),
                        (place, distance) -> place instanceof ActorKey actor
                                ? Conditions.inRange(actor, distance)
                                : Conditions.inRange((PointKey) place, distance));
    }
}
