package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.TARGET;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ABILITY;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.HEURISTIC;
import static dev.vigil.assets.internal.vocabulary.StockUtilityKinds.CURVE;

import dev.vigil.agent.ActorKey;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.AbilityChoice;
import dev.vigil.combat.AbilityOption;
import dev.vigil.combat.Hazards;
import dev.vigil.combat.Heuristic;
import dev.vigil.utility.Curve;
import java.util.Collections;
import java.util.List;

/** The behaviors and conditions with which an agent fights, and the heuristics by which it picks an ability. */
final class CombatVocabulary {
    private static final KindSpec<AbilityOption<Object>> OPTION = KindSpec.<AbilityOption<Object>>of(
                    "option", "An ability that `choose` may pick. An ability's name is one, with a weight of 1.")
            .orScalar(ABILITY.map(ability -> Abilities.<Object>option(ability, 1)));

    private static final ParamSpec<Ability> WHICH = ParamSpec.of("ability", ABILITY, "The ability.");
    private static final ParamSpec<Double> WEIGHT = ParamSpec.of(
                    "weight", StockValues.POSITIVE, "Its score before the heuristics.")
            .orElse(1.0);
    private static final ParamSpec<List<Heuristic<Object>>> TIMES = ParamSpec.of(
                    "times", HEURISTIC.list(), "What the weight is multiplied by.")
            .orElse(Collections.emptyList());
    private static final ParamSpec<ActorKey> AGAINST = ParamSpec.of("against", StockValues.ACTOR_KEY, "The target.");
    private static final ParamSpec<Curve> SHAPE = ParamSpec.of("curve", CURVE, "What it is worth; linear if left out.")
            .orElse(Curve.linear());
    private static final ParamSpec<NumberPair> NEAR_TO_FAR =
            ParamSpec.of("range", NumberPair.VALUE, "The distances that count as 0 and as 1.");

    private CombatVocabulary() {}

    static void addTo(TypeTable registry) {
        AbilityVocabulary.addTo(registry);
        StrikeVocabulary.addTo(registry);
        FighterVocabulary.addTo(registry);
        choice(registry);
        behaviors(registry);
        conditions(registry);
    }

    private static void choice(TypeTable registry) {
        registry.type(
                        StockKinds.BEHAVIOR,
                        "choose",
                        "Picks the best ability that could start now, sends its event and succeeds.")
                .from(
                        ParamSpec.of("options", OPTION.list(), "What it picks from. Of equal scores, the first wins."),
                        AGAINST,
                        CombatVocabulary::choose)
                .option(
                        "retryEvery",
                        StockValues.POSITIVE,
                        "Seconds between two looks while none will do; 0.2 if left out.",
                        AbilityChoice::retryEvery)
                .flag("orFail", "Fails when none will do.", AbilityChoice::orFail);
        registry.type(OPTION, "ability", "Scores its weight times each heuristic.")
                .from(CombatVocabulary::option, WHICH, WEIGHT, TIMES);
        registry.type(HEURISTIC, "distance", "How far away the target is.")
                .from(NEAR_TO_FAR, SHAPE, (range, curve) -> Heuristic.distance(range.from(), range.to(), curve));
        registry.type(HEURISTIC, "ownHealth", "The fraction of its health that the agent has.")
                .from(SHAPE, Heuristic::ownHealth);
        registry.type(
                        HEURISTIC,
                        "targetFacingAway",
                        "From 0, if the target looks at the agent, to 1, if its back is turned.")
                .from(SHAPE, Heuristic::targetFacingAway);
        registry.type(HEURISTIC, "random", "A factor that is drawn for each choice.")
                .from(
                        ParamSpec.of("range", NumberPair.VALUE, "The least and the greatest."),
                        range -> Heuristic.random(range.from(), range.to()));
        registry.type(
                        HEURISTIC,
                        "knocksIntoHazard",
                        "1 if the ability could push the target into a hazard, and otherwise 0.")
                .is(Heuristic.knocksIntoHazard());
        registry.type(HEURISTIC, "when", "1 while a condition holds, and otherwise 0.")
                .from(KernelVocabulary.TEST, Heuristic::<Object>when);
    }

    private static void behaviors(TypeTable registry) {
        ParamSpec<ActorKey> aim = AGAINST.optional();
        registry.type(
                        StockKinds.BEHAVIOR,
                        "approach",
                        "Walks to where the chosen ability can start, and faces the target.")
                .from(
                        given -> Abilities.approach(given.get(TARGET), MovementVocabulary.options(given)),
                        MovementVocabulary.moving(TARGET));
        registry.type(
                        StockKinds.BEHAVIOR,
                        "lineUp",
                        "Walks to where the chosen ability would knock the target into a hazard.")
                .from(
                        given -> Hazards.lineUp(given.get(TARGET), MovementVocabulary.options(given)),
                        MovementVocabulary.moving(TARGET));
        registry.type(
                        StockKinds.BEHAVIOR,
                        "useChosen",
                        "Uses the ability that `choose` picked. It fails if that is refused or cut short.")
                .from(TARGET, target -> Abilities.use(target));
        registry.type(StockKinds.BEHAVIOR, "use", "Uses an ability. It fails if that is refused or cut short.")
                .from(
                        given -> given.has(aim)
                                ? Abilities.use(given.get(WHICH), given.get(aim))
                                : Abilities.use(given.get(WHICH)),
                        WHICH,
                        aim);
        registry.type(StockKinds.BEHAVIOR, "recover", "Waits while the fighter is staggered, down or dead.")
                .from(given -> Abilities.recover());
        registry.type(
                        StockKinds.BEHAVIOR,
                        "triggerHazard",
                        "Sets off an armed hazard that the target stands in, and the agent does not.")
                .from(TARGET, Hazards::trigger);
    }

    private static void conditions(TypeTable registry) {
        registry.type(StockKinds.CONDITION, "ready", "Holds while the fighter could start an ability, range aside.")
                .from(WHICH, Abilities::isReady);
        registry.type(StockKinds.CONDITION, "dead", "Holds while someone is dead.")
                .afterSubject()
                .from(TARGET, Abilities::isDead);
        registry.type(
                        StockKinds.CONDITION,
                        "inDanger",
                        "Holds while the agent stands in a hazard that is on, or about to be.")
                .from(given -> Hazards.inDanger());
        registry.type(StockKinds.CONDITION, "canTriggerHazard", "Holds while `triggerHazard` would succeed.")
                .from(TARGET, Hazards::canTrigger);
    }

    @SuppressWarnings("unchecked") // The array is only read.
    private static AbilityChoice<Object> choose(List<AbilityOption<Object>> options, ActorKey target) {
        return Abilities.choose(target, (AbilityOption<Object>[]) options.toArray(new AbilityOption<?>[0]));
    }

    @SuppressWarnings("unchecked") // The array is only read.
    private static AbilityOption<Object> option(Arguments given) {
        return Abilities.option(given.get(WHICH), given.get(WEIGHT), (Heuristic<Object>[])
                given.get(TIMES).toArray(new Heuristic<?>[0]));
    }
}
