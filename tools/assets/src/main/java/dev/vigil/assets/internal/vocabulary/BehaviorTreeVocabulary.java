package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.CHILDREN;
import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.RUN;
import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.SECONDS;
import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.TEST;
import static dev.vigil.assets.internal.vocabulary.StockKinds.BEHAVIOR;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.ObjectKey;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.bt.Abort;
import dev.vigil.bt.BehaviorTree;
import dev.vigil.bt.Cooldown;
import dev.vigil.bt.Decorators;
import dev.vigil.bt.Weighted;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The composites, guards and decorators of behavior trees. */
final class BehaviorTreeVocabulary {
    private static final KindSpec<Weighted<Object>> CHOICE =
            KindSpec.of("weighted choice", "A child of a `weightedSelector`.");

    private static final ParamSpec<Abort> ABORT = ParamSpec.of(
                    "abort",
                    StockValues.oneOf(Abort.class),
                    "What a change interrupts: this branch when the condition stops holding, later ones when it starts to, or both.")
            .orElse(Abort.NONE);
    private static final ParamSpec<Boolean> WAITS =
            StockValues.flag("waitsItsTurn", "It is meant not to interrupt later branches, so there is no warning.");
    private static final ParamSpec<Integer> NEEDED = ParamSpec.of(
                    "needed", StockValues.COUNT, "How many must succeed. Without it, all must.")
            .optional();
    private static final ParamSpec<Behavior<Object>> BACKGROUND =
            ParamSpec.of("background", BEHAVIOR, "Runs again and again meanwhile.");
    private static final ParamSpec<Boolean> FINISH =
            StockValues.flag("finishBackground", "Lets the background finish its present run.");
    private static final ParamSpec<GameTag> SHARED_BY = ParamSpec.of(
                    "sharedBy", StockKinds.TAG, "The agent's cooldowns with this tag are one.")
            .optional();
    private static final ParamSpec<Boolean> FROM_ENTRY =
            StockValues.flag("fromEntry", "Counts from the behavior's start, not its end.");
    private static final ParamSpec<Boolean> ABORTS =
            StockValues.flag("abortsLowerPriority", "Interrupts later branches when the time is up.");

    private BehaviorTreeVocabulary() {}

    static void addTo(TypeTable registry) {
        composites(registry);
        guards(registry);
        decorators(registry);
    }

    private static void composites(TypeTable registry) {
        composite(registry, "selector", "Tries its children in order until one succeeds.", BehaviorTree::selector);
        composite(
                registry,
                "shuffledSelector",
                "A selector whose order is drawn anew each time.",
                BehaviorTree::shuffledSelector);
        composite(
                registry,
                "shuffledSequence",
                "A sequence whose order is drawn anew each time.",
                BehaviorTree::shuffledSequence);
        registry.type(
                        BEHAVIOR,
                        "weightedSelector",
                        "A shuffled selector in which a heavier child tends to come earlier.")
                .from(
                        ParamSpec.of("choices", CHOICE.list(), "The children, each with its weight."),
                        BehaviorTreeVocabulary::weighted);
        registry.type(CHOICE, "weight", "A behavior with its share of the draw.")
                .from(ParamSpec.of("weight", StockValues.POSITIVE, "The share."), RUN, BehaviorTree::<Object>weight);
        registry.type(BEHAVIOR, "parallel", "Runs at most 64 children side by side. It fails once too few can succeed.")
                .from(BehaviorTreeVocabulary::parallel, CHILDREN, NEEDED);
        registry.type(
                        BEHAVIOR,
                        "simpleParallel",
                        "Runs a main behavior, with another in the background, and gives the main one's result.")
                .from(
                        given -> given.get(FINISH)
                                ? BehaviorTree.<Object>simpleParallelDelayed(given.get(RUN), given.get(BACKGROUND))
                                : BehaviorTree.<Object>simpleParallel(given.get(RUN), given.get(BACKGROUND)),
                        RUN,
                        BACKGROUND,
                        FINISH);
        registry.type(BEHAVIOR, "dynamic", "Runs the option whose name a key holds, and switches when the key changes.")
                .from(
                        ParamSpec.of(
                                "key",
                                StockValues.key("a text or enum key", key -> key instanceof ObjectKey),
                                "The key."),
                        ParamSpec.of("options", BEHAVIOR.list(), "The options, each with a `name`."),
                        (key, options) ->
                                BehaviorTree.<Object>dynamic((ObjectKey<?>) key, StockKinds.behaviors(options)));
    }

    private static void guards(TypeTable registry) {
        registry.type(BEHAVIOR, "when", "Runs a branch if a condition holds, and otherwise fails.")
                .from(BehaviorTreeVocabulary::when, TEST, RUN, ABORT, WAITS);
        registry.type(BEHAVIOR, "restartOnChange", "Starts a branch again when a key's value changes.")
                .from(ParamSpec.of("key", StockValues.KEY, "The key."), RUN, BehaviorTree::<Object>restartOnChange);
        registry.type(BEHAVIOR, "service", "Keeps behaviors going beside a branch, for as long as the branch runs.")
                .from(
                        ParamSpec.of("services", BEHAVIOR.list(), "Ticked in order, before the branch."),
                        RUN,
                        BehaviorTreeVocabulary::withServices);
    }

    private static void decorators(TypeTable registry) {
        registry.type(BEHAVIOR, "cooldown", "Fails for a time after its behavior has ended.")
                .from(BehaviorTreeVocabulary::cooldown, SECONDS, RUN, SHARED_BY, FROM_ENTRY, ABORTS);
        registry.type(BEHAVIOR, "timeLimit", "Aborts its behavior and fails once the time is up.")
                .from(SECONDS, RUN, Decorators::<Object>timeLimit);
        registry.type(BEHAVIOR, "delay", "Waits before it starts its behavior.")
                .from(SECONDS, RUN, Decorators::<Object>delay);
        registry.type(BEHAVIOR, "repeat", "Runs its behavior several times, and fails when that fails.")
                .from(ParamSpec.of("times", StockValues.COUNT, "How many times."), RUN, Decorators::<Object>repeat);
        registry.type(BEHAVIOR, "retry", "Runs its behavior until that succeeds, or has failed too often.")
                .from(
                        ParamSpec.of("attempts", StockValues.COUNT, "How many attempts."),
                        RUN,
                        Decorators::<Object>retry);
        wrapper(
                registry,
                "repeatForever",
                "Runs its behavior again and again, and fails when that fails.",
                Decorators::repeatForever);
        wrapper(
                registry,
                "untilSuccess",
                "Runs its behavior until that succeeds, and succeeds.",
                Decorators::untilSuccess);
        wrapper(
                registry,
                "untilFailure",
                "Runs its behavior until that fails, and succeeds.",
                Decorators::untilFailure);
        wrapper(registry, "invert", "Swaps its behavior's success and failure.", Decorators::invert);
        wrapper(registry, "forceSuccess", "Succeeds however its behavior ends.", Decorators::forceSuccess);
        wrapper(registry, "forceFailure", "Fails however its behavior ends.", Decorators::forceFailure);
    }

    private static void composite(
            TypeTable registry, String name, String doc, Function<Behavior<Object>[], Behavior<Object>> make) {
        registry.type(BEHAVIOR, name, doc).from(CHILDREN, children -> make.apply(StockKinds.behaviors(children)));
    }

    private static void wrapper(TypeTable registry, String name, String doc, UnaryOperator<Behavior<Object>> make) {
        registry.type(BEHAVIOR, name, doc).from(RUN, make);
    }

    @SuppressWarnings("unchecked") // The array is only read.
    private static Behavior<Object> weighted(List<Weighted<Object>> choices) {
        return BehaviorTree.weightedSelector((Weighted<Object>[]) choices.toArray(new Weighted<?>[0]));
    }

    private static Behavior<Object> parallel(Arguments given) {
        Behavior<Object>[] children = StockKinds.behaviors(given.get(CHILDREN));
        return BehaviorTree.parallel(given.has(NEEDED) ? given.get(NEEDED) : children.length, children);
    }

    private static Behavior<Object> when(Arguments given) {
        Behavior<Object> guard = BehaviorTree.when(given.get(TEST), given.get(ABORT), given.get(RUN));
        return given.get(WAITS) ? BehaviorTree.waitsItsTurn(guard) : guard;
    }

    private static Behavior<Object> withServices(List<Behavior<Object>> services, Behavior<Object> branch) {
        Behavior<Object> whole = branch;
        for (int i = services.size() - 1; i >= 0; i--) {
            whole = BehaviorTree.withService(services.get(i), whole);
        }
        return whole;
    }

    private static Behavior<Object> cooldown(Arguments given) {
        Cooldown cooldown = Cooldown.of(given.get(SECONDS));
        cooldown = given.has(SHARED_BY) ? cooldown.sharedBy(given.get(SHARED_BY)) : cooldown;
        cooldown = given.get(FROM_ENTRY) ? cooldown.fromEntry() : cooldown;
        return Decorators.cooldown(given.get(ABORTS) ? cooldown.abortsLowerPriority() : cooldown, given.get(RUN));
    }
}
