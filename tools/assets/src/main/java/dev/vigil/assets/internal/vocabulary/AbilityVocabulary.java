package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.SECONDS;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ABILITY;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ATTRIBUTE;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.EFFECT;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.HAZARD;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.STRIKE;

import dev.vigil.agent.GameTag;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeBuilder;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.combat.Ability;
import dev.vigil.combat.Effect;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Hazard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Abilities, effects and hazards: what a world's combat system holds. */
final class AbilityVocabulary {
    private record Amount(GameAttribute attribute, double amount) {}

    private static final KindSpec<UnaryOperator<Ability>> STEP =
            KindSpec.of("step", "A part of an ability's timeline.");
    private static final ValueSpec<List<Amount>> AMOUNTS = ValueSpec.of(
            "attributes, each with a colon and a number",
            whole -> JsonSchema.object("type", "object", "additionalProperties", StockValues.NUMBER.schema(whole)),
            AbilityVocabulary::amounts);

    private static final ParamSpec<List<UnaryOperator<Ability>>> TIMELINE =
            ParamSpec.of("steps", STEP.list(), "What happens, in order.");
    private static final ParamSpec<List<Amount>> ADDS =
            ParamSpec.of("amounts", AMOUNTS, "What it adds; a negative number takes away.");
    private static final ParamSpec<List<GameTag>> GRANTS =
            ParamSpec.of("grants", StockKinds.TAG.list(), "Tags that the fighter has while it lasts.");
    private static final ParamSpec<Double> LASTING = ParamSpec.of(
                    "lasting",
                    StockValues.POSITIVE,
                    "Seconds until it ends. Without `every`, what it added is then taken back.")
            .optional();
    private static final ParamSpec<Double> EVERY = ParamSpec.of(
                    "every",
                    StockValues.POSITIVE,
                    "Adds its amounts, for good, each time that so many seconds have passed.")
            .optional();
    private static final ParamSpec<Double> RADIUS = ParamSpec.of("radius", StockValues.POSITIVE, "The radius.");
    private static final ParamSpec<NumberPair> SIDES =
            ParamSpec.of("sides", NumberPair.VALUE, "The width and the depth.");
    private static final ParamSpec<Effect> HARM =
            ParamSpec.of("applying", EFFECT, "The effect on each fighter inside.");

    private AbilityVocabulary() {}

    static void addTo(TypeTable registry) {
        abilities(registry);
        effects(registry);
        timed(registry.type(HAZARD, "circle", "A disc.")
                .from(
                        given -> Hazard.circle(
                                StockCombatKinds.nameOf(given, HAZARD), given.get(RADIUS), given.get(HARM)),
                        RADIUS,
                        HARM));
        timed(registry.type(HAZARD, "box", "A rectangle along the ground's axes.")
                .from(
                        given -> Hazard.box(
                                StockCombatKinds.nameOf(given, HAZARD),
                                given.get(SIDES).from(),
                                given.get(SIDES).to(),
                                given.get(HARM)),
                        SIDES,
                        HARM));
    }

    private static void abilities(TypeTable registry) {
        ValueSpec<List<GameTag>> tags = StockKinds.TAG.list();
        registry.type(ABILITY, "timeline", "An ability. Its name is a tag, so it has no spaces.")
                .from(
                        given -> Each.<Ability>applied()
                                .apply(Ability.named(StockCombatKinds.nameOf(given, ABILITY)), given.get(TIMELINE)),
                        TIMELINE)
                .option(
                        "range",
                        NumberPair.VALUE,
                        "The least and the greatest distance from which it can start.",
                        (ability, span) -> ability.range(span.from(), span.to()))
                .option("cooldown", StockValues.NOT_NEGATIVE, "Seconds from one start to the next.", Ability::cooldown)
                .option(
                        "costs",
                        AMOUNTS,
                        "What is paid at the start.",
                        Each.of((ability, cost) -> ability.costing(cost.attribute(), cost.amount())))
                .option("needs", tags, "Tags that the fighter must have.", Each.of(Ability::needing))
                .option("blockedBy", tags, "Tags that the fighter must not have.", Each.of(Ability::blockedBy))
                .option(GRANTS, Each.of(Ability::granting))
                .option(
                        "animated",
                        StockValues.POSITIVE,
                        "Leaves the timing to the game's animation, for at most so many seconds.",
                        Ability::animated);
        delay(registry, "windUp", "The time before the first strike.", Ability::windUp);
        registry.type(STEP, "strike", "A window in which a strike can hit.")
                .from(
                        ParamSpec.of("strike", STRIKE, "The strike."),
                        ParamSpec.of("for", StockValues.NOT_NEGATIVE, "The window's length in seconds.")
                                .orElse(0.0),
                        (strike, seconds) -> step(ability -> ability.strike(seconds, strike)));
        delay(registry, "pause", "The time between two strikes.", Ability::pause);
        registry.type(STEP, "apply", "Affects the user, as a potion does.")
                .from(ParamSpec.of("effect", EFFECT, "The effect."), effect -> step(ability -> ability.apply(effect)));
        delay(registry, "recovery", "The time after the last strike.", Ability::recovery);
    }

    private static void delay(TypeTable registry, String name, String doc, BiFunction<Ability, Double, Ability> add) {
        registry.type(STEP, name, doc).from(SECONDS, seconds -> step(ability -> add.apply(ability, seconds)));
    }

    private static UnaryOperator<Ability> step(UnaryOperator<Ability> step) {
        return step;
    }

    private static void effects(TypeTable registry) {
        ParamSpec<List<GameTag>> also = GRANTS.optional();
        registry.type(EFFECT, "adds", "Changes attributes: once, for a while, or again and again.")
                .from(given -> effect(given, given.get(ADDS), also), ADDS, also, LASTING, EVERY);
        registry.type(EFFECT, "grants", "Gives the fighter tags for a while.")
                .from(given -> effect(given, Collections.emptyList(), GRANTS), GRANTS, LASTING, EVERY);
    }

    private static Effect effect(Arguments given, List<Amount> amounts, ParamSpec<List<GameTag>> grants) {
        Effect effect = Effect.named(StockCombatKinds.nameOf(given, EFFECT));
        for (Amount each : amounts) {
            effect = effect.adding(each.attribute(), each.amount());
        }
        if (given.has(grants)) {
            if (!given.isWritten(LASTING) && !given.isWritten(EVERY)) {
                throw given.refuse(grants, "an effect that grants a tag has to last: add 'lasting'");
            }
            effect = Each.of(Effect::granting).apply(effect, given.get(grants));
        }
        effect = given.has(LASTING) ? effect.lasting(given.get(LASTING)) : effect;
        return given.has(EVERY) ? effect.every(given.get(EVERY)) : effect;
    }

    private static void timed(TypeBuilder.Options<Hazard> type) {
        type.option(
                        "every",
                        StockValues.POSITIVE,
                        "Seconds until it affects the same fighter again; 1 if left out.",
                        Hazard::every)
                .option("lasting", StockValues.POSITIVE, "Seconds after which a zone removes itself.", Hazard::lasting)
                .option(
                        "triggered",
                        NumberPair.numbers(3, "three times, [warning, active, reset]"),
                        "Makes it harmless until it is set off: the seconds until it is on, for which it is on, and until it is armed again.",
                        (hazard, times) -> hazard.triggered(times.get(0), times.get(1), times.get(2)))
                .option(
                        "triggerRange",
                        StockValues.POSITIVE,
                        "How near to its edge an agent must be to set it off.",
                        Hazard::triggerRange);
    }

    private static List<Amount> amounts(YamlValue item, FileScope scope) {
        if (!(item instanceof YamlValue.Fields fields)) {
            throw scope.expected(item, AMOUNTS.toString(), "");
        }
        List<Amount> amounts = new ArrayList<>();
        for (YamlValue.Field field : fields.byName().values()) {
            YamlValue name = new YamlValue.Text(field.at(), field.name(), false);
            scope.attempt(() -> amounts.add(
                    new Amount(ATTRIBUTE.read(name, scope), StockValues.NUMBER.read(field.value(), scope))));
        }
        return amounts;
    }
}
