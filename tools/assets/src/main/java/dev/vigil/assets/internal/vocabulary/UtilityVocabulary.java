package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.PLACE;
import static dev.vigil.assets.internal.vocabulary.StockUtilityKinds.CANDIDATES;
import static dev.vigil.assets.internal.vocabulary.StockUtilityKinds.CONSIDERATION;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Attitude;
import dev.vigil.agent.GameTag;
import dev.vigil.agent.NumberKey;
import dev.vigil.agent.PointKey;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.utility.Brain;
import dev.vigil.utility.Candidates;
import dev.vigil.utility.Consideration;
import dev.vigil.utility.Considerations;
import dev.vigil.utility.Picker;
import dev.vigil.utility.UtilityAction;
import dev.vigil.utility.UtilityScore;
import java.util.Collections;
import java.util.List;

/** Considerations, actions and the brain that picks among them. */
final class UtilityVocabulary {
    private static final KindSpec<UtilityAction<Object>> ACTION =
            KindSpec.of("action", "Something that a `utility` behavior can choose.");
    private static final KindSpec<Picker> PICKER =
            KindSpec.of("picker", "How scores become a choice. What scores 0 is never picked.");

    private static final ParamSpec<NumberKey> GAUGED = ParamSpec.of("key", StockValues.NUMBER_KEY, "The key.");
    private static final ParamSpec<Double> FROM =
            ParamSpec.of("from", StockValues.NUMBER, "The value that scores 0.").orElse(0.0);
    private static final ParamSpec<Double> TO =
            ParamSpec.of("to", StockValues.NUMBER, "The value that scores 1. It may be the lower one.");
    private static final ParamSpec<List<Consideration<Object>>> CONSIDER =
            ParamSpec.of("consider", CONSIDERATION.list(), "What its score is the product of. Put costly ones last.");
    private static final ParamSpec<String> NAME =
            ParamSpec.of("name", StockValues.NAME, "What explanations and traces call it.");
    private static final ParamSpec<ActorKey> FOR_EACH = ParamSpec.of(
                    "forEach",
                    StockValues.ACTOR_KEY,
                    "Scores it once for each candidate, who is read from this key. The winner is written there.")
            .optional();
    private static final ParamSpec<Candidates<Object, AiActor>> AMONG = ParamSpec.of(
                    "among", CANDIDATES, "The candidates of `forEach`; hostiles if left out.")
            .optional();
    private static final ParamSpec<Double> WEIGHT = ParamSpec.of(
                    "weight", StockValues.NOT_NEGATIVE, "The most that it can score.")
            .orElse(1.0);
    private static final ParamSpec<Boolean> COMPENSATE =
            StockValues.flag("compensate", "Keeps many considerations from making a score low.");

    private static final ParamSpec<List<UtilityAction<Object>>> ACTIONS =
            ParamSpec.of("actions", ACTION.list(), "What it chooses from. Of equal scores, the first wins.");
    private static final ParamSpec<Picker> PICK =
            ParamSpec.of("pick", PICKER, "How it chooses; `best` if left out.").orElse(Picker.best());
    private static final ParamSpec<Double> RUNNING_BONUS = ParamSpec.of(
                    "runningBonus",
                    StockValues.between(1, 1000),
                    "Multiplies the score of the running action, against dithering.")
            .orElse(1.0);
    private static final ParamSpec<Double> STAY = ParamSpec.of(
                    "stayAtLeast",
                    StockValues.NOT_NEGATIVE,
                    "Seconds for which a choice is kept, unless it ends, is vetoed or is outranked.")
            .optional();
    private static final ParamSpec<Double> DECIDE_EVERY = ParamSpec.of(
                    "decideEvery", StockValues.NOT_NEGATIVE, "Seconds between two decisions; 0 for every think.")
            .orElse(0.25);
    private static final ParamSpec<Boolean> TIMER = ParamSpec.of(
                    "timer",
                    StockValues.BOOLEAN,
                    "With false it has no interval, and decides only when something ends or on `decideOn`.")
            .orElse(true);
    private static final ParamSpec<List<GameTag>> DECIDE_ON = ParamSpec.of(
                    "decideOn", StockKinds.TAG.list(), "Events on which it decides too.")
            .orElse(Collections.emptyList());
    private static final ParamSpec<Double> RETRY_AFTER = ParamSpec.of(
                    "retryAfter",
                    StockValues.POSITIVE,
                    "Seconds for which a choice that failed is passed over. If left out it is 0.5, and grows while retries fail.")
            .optional();
    private static final ParamSpec<Boolean> END_WITH_ACTION =
            StockValues.flag("endWithAction", "Ends when its action does, with the same result.");
    private static final ParamSpec<Boolean> WAIT_FOR_ACTION = StockValues.flag(
            "waitForAction", "Sleeps while everything scores 0, where it would fail. Use it at the top.");

    private UtilityVocabulary() {}

    static void addTo(TypeTable registry) {
        considerations(registry);
        actions(registry);
        pickers(registry);
        registry.type(StockKinds.BEHAVIOR, "utility", "Scores its actions again and again, and runs the best.")
                .from(
                        UtilityVocabulary::brain,
                        NAME,
                        ACTIONS,
                        PICK,
                        COMPENSATE,
                        RUNNING_BONUS,
                        STAY,
                        DECIDE_EVERY,
                        TIMER,
                        DECIDE_ON,
                        RETRY_AFTER,
                        END_WITH_ACTION,
                        WAIT_FOR_ACTION);
        registry.type(StockKinds.SCORE, "consider", "A weight times the product of some considerations.")
                .from(CONSIDER, UtilityVocabulary::score)
                .option(WEIGHT, UtilityScore::weight)
                .option(COMPENSATE, (score, on) -> on ? score.compensate() : score);
    }

    private static void considerations(TypeTable registry) {
        registry.type(CONSIDERATION, "gauge", "How full a number on the blackboard is.")
                .from(
                        given -> Considerations.gauge(given.get(GAUGED), given.get(FROM), given.get(TO)),
                        GAUGED,
                        FROM,
                        TO);
        registry.type(CONSIDERATION, "when", "1 while a condition holds, and otherwise 0.")
                .from(KernelVocabulary.TEST, Considerations::<Object>when);
        registry.type(
                        CONSIDERATION,
                        "distanceTo",
                        "How far someone or somewhere is, as far as the agent knows. An unknown place is infinitely far.")
                .from(
                        given -> given.get(PLACE) instanceof ActorKey actor
                                ? Considerations.distanceTo(actor, given.get(FROM), given.get(TO))
                                : Considerations.distanceTo(
                                        (PointKey) given.get(PLACE), given.get(FROM), given.get(TO)),
                        PLACE,
                        FROM,
                        TO);
        registry.type(CONSIDERATION, "perceives", "1 while any sense perceives someone now, and otherwise 0.")
                .from(KernelVocabulary.TARGET, Considerations::perceiving);
        registry.type(CONSIDERATION, "random", "A random score, drawn anew in each decision.")
                .from(ParamSpec.of("least", StockValues.FRACTION, "The least that it scores."), Considerations::random);
        registry.type(
                        CONSIDERATION,
                        "like",
                        "A defined consideration under another curve or name. The two share one raw score.")
                .from(ParamSpec.of("original", CONSIDERATION, "The original."), original -> original);
    }

    private static void actions(TypeTable registry) {
        registry.type(
                        ACTION,
                        "action",
                        "Scores its weight times its considerations, and runs a behavior when it is chosen.")
                .from(UtilityVocabulary::action, NAME, KernelVocabulary.RUN, FOR_EACH, AMONG)
                .option("when", StockKinds.CONDITION, "Vetoes it unless this holds.", UtilityAction::when)
                .option(CONSIDER, Each.<UtilityAction<Object>, Consideration<Object>>of(UtilityAction::consider))
                .option(WEIGHT, UtilityAction::weight)
                .option(
                        ParamSpec.of("rank", StockValues.INTEGER, "For `byRank`: higher goes first.")
                                .orElse(0),
                        UtilityAction::rank)
                .option(
                        "cooldown",
                        StockValues.NOT_NEGATIVE,
                        "Seconds for which it is ruled out after it ends.",
                        UtilityAction::cooldown)
                .option(STAY, UtilityAction::stayAtLeast);
        registry.type(CANDIDATES, "known", "Everyone living that the agent perceives or remembers.")
                .is(Candidates.known());
        registry.type(CANDIDATES, "hostiles", "The living hostiles that it knows of.")
                .is(Candidates.known(Attitude.HOSTILE));
        registry.type(CANDIDATES, "friends", "The friends that it knows of.").is(Candidates.known(Attitude.FRIENDLY));
        registry.type(CANDIDATES, "neutrals", "The neutrals that it knows of.").is(Candidates.known(Attitude.NEUTRAL));
    }

    private static void pickers(TypeTable registry) {
        registry.type(PICKER, "best", "The highest score.").is(Picker.best());
        registry.type(
                        PICKER,
                        "nearBest",
                        "Any that comes near to the best score, with chances in proportion to the scores.")
                .from(
                        ParamSpec.of("fraction", StockValues.FRACTION, "How near: 0.1 admits 90% of the best."),
                        Picker::nearBest);
        ParamSpec<Picker> within = ParamSpec.of("within", PICKER, "How it picks within that rank; `best` if left out.")
                .optional();
        registry.type(PICKER, "byRank", "Picks within the highest rank in which anything scores above 0.")
                .from(given -> given.has(within) ? Picker.byRank(given.get(within)) : Picker.byRank(), within);
    }

    private static UtilityAction<Object> action(Arguments given) {
        given.becomesNode(given.get(NAME));
        UtilityAction<Object> action = UtilityAction.of(given.get(NAME), given.get(KernelVocabulary.RUN));
        if (given.has(FOR_EACH)) {
            return action.forEach(
                    given.get(FOR_EACH), given.has(AMONG) ? given.get(AMONG) : Candidates.known(Attitude.HOSTILE));
        }
        if (given.has(AMONG) && !given.isWritten(FOR_EACH)) {
            throw given.refuse(AMONG, "'among' needs 'forEach', with the key that holds each candidate");
        }
        return action;
    }

    private static Brain<Object> brain(Arguments given) {
        if (!given.get(TIMER) && given.has(DECIDE_EVERY)) {
            throw given.refuse(DECIDE_EVERY, "'decideEvery' does nothing with 'timer: false'");
        }
        Brain.Builder<Object> brain = Brain.named(given.get(NAME))
                .pick(given.get(PICK))
                .runningBonus(given.get(RUNNING_BONUS))
                .decideEvery(given.get(TIMER) ? given.get(DECIDE_EVERY) : Double.POSITIVE_INFINITY);
        if (given.has(RETRY_AFTER)) {
            brain.retryAfter(given.get(RETRY_AFTER));
        }
        given.get(ACTIONS).forEach(brain::action);
        given.get(DECIDE_ON).forEach(brain::decideOn);
        if (given.has(STAY)) {
            brain.stayAtLeast(given.get(STAY));
        }
        if (given.get(COMPENSATE)) {
            brain.compensate();
        }
        if (given.get(END_WITH_ACTION)) {
            brain.endWithAction();
        }
        if (given.get(WAIT_FOR_ACTION)) {
            brain.waitForAction();
        }
        return brain.build();
    }

    @SuppressWarnings("unchecked") // The array is only read.
    private static UtilityScore<Object> score(List<Consideration<Object>> parts) {
        return UtilityScore.of((Consideration<Object>[]) parts.toArray(new Consideration<?>[0]));
    }
}
