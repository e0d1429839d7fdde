package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ABILITY;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.ATTRIBUTE;

import dev.vigil.agent.GameTag;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.TypedKey;
import dev.vigil.combat.Abilities;
import dev.vigil.combat.Ability;
import dev.vigil.combat.AfterDeath;
import dev.vigil.combat.CombatEvents;
import dev.vigil.combat.CombatTags;
import dev.vigil.combat.Fighter;
import dev.vigil.combat.GameAttribute;
import dev.vigil.combat.Reactions;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** The fighter trait, its attributes, and the keys and tags through which a behavior follows a fight. */
final class FighterVocabulary {
    private record Reel(double seconds, double knockback) {}

    private static final KindSpec<Reel> REEL = KindSpec.of("reaction", "What a stagger or a knockdown does.");
    private static final KindSpec<UnaryOperator<Fighter>> STORE =
            KindSpec.of("store", "A fighter's supply of one of the game's attributes.");
    private static final KindSpec<UnaryOperator<Fighter>> RECOVERY =
            KindSpec.of("recovery", "How an attribute comes back by itself.");

    private static final ParamSpec<GameAttribute> WHICH = ParamSpec.of("attribute", ATTRIBUTE, "The attribute.");
    private static final ParamSpec<Double> MAX =
            ParamSpec.of("max", StockValues.POSITIVE, "The most that it can have.");
    private static final ParamSpec<Double> START = ParamSpec.of(
                    "start", StockValues.NOT_NEGATIVE, "What it starts with; the most, if left out.")
            .optional();
    private static final ParamSpec<Double> RATE =
            ParamSpec.of("perSecond", StockValues.NOT_NEGATIVE, "How much comes back in a second.");
    private static final ParamSpec<Double> DELAY = ParamSpec.of(
                    "after", StockValues.NOT_NEGATIVE, "Seconds from the last loss until it starts.")
            .orElse(0.0);

    private static final ParamSpec<Double> HEALTH = ParamSpec.of(
                    "health", StockValues.POSITIVE, "Its health. Leave it out if the game keeps health itself.")
            .optional();
    private static final ParamSpec<Double> BLOCK = ParamSpec.of(
                    "blockBelow",
                    StockValues.between(-1, 1),
                    "A block works if the facing, dotted with the hit's direction, is less than this; -0.8 if left out.")
            .optional();
    private static final ParamSpec<NumberPair> STAGGER_BETWEEN = ParamSpec.of(
                    "staggerBetween",
                    NumberPair.VALUE,
                    "The fractions of poise left at which a hit staggers; [0.33, 0.66] if left out. Below them it knocks down.")
            .optional();
    private static final ParamSpec<Reel> STAGGER = ParamSpec.of("stagger", REEL, "0.6 seconds and 1 unit, if left out.")
            .optional();
    private static final ParamSpec<Reel> KNOCKDOWN = ParamSpec.of(
                    "knockdown", REEL, "2 seconds and 2.5 units, if left out.")
            .optional();
    private static final ParamSpec<Double> KNOCKBACK_TIME = ParamSpec.of(
                    "knockbackTime", StockValues.POSITIVE, "Seconds that a knockback takes; 0.25 if left out.")
            .optional();
    private static final ParamSpec<Double> GRACE = ParamSpec.of(
                    "grace",
                    StockValues.NOT_NEGATIVE,
                    "Seconds after getting up in which it loses no poise; 1 if left out.")
            .optional();
    private static final ParamSpec<Double> CHAIN_LIMIT = ParamSpec.of(
                    "chainLimit",
                    StockValues.POSITIVE,
                    "Seconds after which a chain of staggers is ended; 4 if left out.")
            .optional();

    private FighterVocabulary() {}

    static void addTo(TypeTable registry) {
        fighter(registry);
        attributes(registry);
        keys(registry);
        tags(registry);
    }

    private static void fighter(TypeTable registry) {
        BiFunction<Fighter, List<UnaryOperator<Fighter>>, Fighter> changed = Each.applied();
        registry.type(StockKinds.TRAIT, "fighter", "Lets the agent use abilities and be hit.")
                .from(
                        given -> (given.has(HEALTH) ? Fighter.health(given.get(HEALTH)) : Fighter.withoutHealth())
                                .reactions(reactions(given)),
                        HEALTH,
                        BLOCK,
                        STAGGER_BETWEEN,
                        STAGGER,
                        KNOCKDOWN,
                        KNOCKBACK_TIME,
                        GRACE,
                        CHAIN_LIMIT)
                .option("poise", StockValues.POSITIVE, "Its full poise; 100 if left out.", Fighter::poise)
                .flag("unshakable", "It has no poise, and only ever flinches.", Fighter::unshakable)
                .option("attributes", STORE.list(), "Its other attributes.", changed)
                .option(
                        "recovering",
                        RECOVERY.list(),
                        "What comes back. Poise does so anyway, by a fifth a second after 2 seconds.",
                        changed)
                .option(
                        "body",
                        NumberPair.VALUE,
                        "What strikes touch, as [radius, height]; [0.4, 1.8] if left out.",
                        (fighter, size) -> fighter.body(size.from(), size.to()))
                .option(
                        "afterDeath",
                        StockValues.oneOf(AfterDeath.class),
                        "A state for the dead needs keepAgent; releaseAgent if left out.",
                        Fighter::afterDeath);
        registry.type(REEL, "seconds", "The fighter reels for a time.")
                .from(
                        ParamSpec.of("seconds", StockValues.POSITIVE, "Seconds."),
                        ParamSpec.of("knockback", StockValues.NOT_NEGATIVE, "How far it is knocked back."),
                        Reel::new);
        registry.type(STORE, "attribute", "Gives the fighter an attribute.")
                .from(FighterVocabulary::store, WHICH, MAX, START);
        registry.type(RECOVERY, "attribute", "Has an attribute rise at a steady rate.")
                .from(FighterVocabulary::recovery, WHICH, RATE, DELAY);
    }

    private static UnaryOperator<Fighter> store(Arguments given) {
        GameAttribute attribute = given.get(WHICH);
        double max = given.get(MAX);
        double start = given.has(START) ? given.get(START) : max;
        return fighter -> fighter.attribute(attribute, start, max);
    }

    private static UnaryOperator<Fighter> recovery(Arguments given) {
        GameAttribute attribute = given.get(WHICH);
        double rate = given.get(RATE);
        double delay = given.get(DELAY);
        return fighter -> fighter.recovering(attribute, rate, delay);
    }

    private static Reactions reactions(Arguments given) {
        Reactions made = Reactions.create();
        made = given.has(BLOCK) ? made.blockBelow(given.get(BLOCK)) : made;
        if (given.has(STAGGER_BETWEEN)) {
            made = made.staggerBetween(
                    given.get(STAGGER_BETWEEN).from(),
                    given.get(STAGGER_BETWEEN).to());
        }
        if (given.has(STAGGER)) {
            made = made.stagger(given.get(STAGGER).seconds(), given.get(STAGGER).knockback());
        }
        if (given.has(KNOCKDOWN)) {
            made = made.knockdown(
                    given.get(KNOCKDOWN).seconds(), given.get(KNOCKDOWN).knockback());
        }
        made = given.has(KNOCKBACK_TIME) ? made.knockbackTime(given.get(KNOCKBACK_TIME)) : made;
        made = given.has(GRACE) ? made.grace(given.get(GRACE)) : made;
        return given.has(CHAIN_LIMIT) ? made.chainLimit(given.get(CHAIN_LIMIT)) : made;
    }

    private static void attributes(TypeTable registry) {
        registry.type(ATTRIBUTE, "health", "A fighter dies when it reaches 0.").is(GameAttribute.HEALTH);
        registry.type(ATTRIBUTE, "poise", "What is left of it after a hit decides whether the fighter reels.")
                .is(GameAttribute.POISE);
        registry.type(ATTRIBUTE, "attribute", "Defines one of the game's own, as in `stamina: attribute`.")
                .from(given -> GameAttribute.of(StockCombatKinds.nameOf(given, ATTRIBUTE)));
    }

    private static void keys(TypeTable registry) {
        registry.type(
                        TypedKey.KIND,
                        "amountOf",
                        "How much of an attribute the fighter has. Only effects and hits change it.")
                .from(WHICH, attribute -> TypedKey.of(attribute.value(), ""));
        registry.type(TypedKey.KIND, "fractionOf", "How much of an attribute the fighter has, from 0 to 1.")
                .from(WHICH, attribute -> TypedKey.of(attribute.fraction(), ""));
        registry.type(TypedKey.KIND, "chosenAbility", "The ability that `choose` last picked.")
                .is(new TypedKey(Abilities.CHOSEN, ABILITY, ""));
        registry.type(TypedKey.KIND, "activeAbility", "The ability that is in use; unset if none is.")
                .is(new TypedKey(Abilities.ACTIVE, ABILITY, ""));
    }

    private static void tags(TypeTable registry) {
        tag(registry, "blocking", CombatTags.BLOCKING, "On a fighter: it blocks hits from the front.");
        tag(registry, "reeling", CombatTags.REELING, "On a fighter: it is staggered or knocked down.");
        tag(registry, "staggered", CombatTags.STAGGERED, "On a fighter: it is staggered.");
        tag(registry, "knockedDown", CombatTags.KNOCKED_DOWN, "On a fighter: it is down.");
        tag(registry, "dead", CombatTags.DEAD, "On a fighter: it is dead.");
        tag(registry, "abilityChosen", CombatEvents.ABILITY_CHOSEN, "`choose` has picked any ability.");
        registry.type(StockKinds.TAG, "chosen", "`choose` has picked this ability.")
                .from(ParamSpec.of("ability", ABILITY, "The ability."), Ability::chosen);
        tag(registry, "wasHit", CombatEvents.HIT, "A hit has made the agent flinch, stagger or fall.");
        tag(registry, "flinched", CombatEvents.FLINCHED, "A hit has made the agent flinch.");
        tag(registry, "wasStaggered", CombatEvents.STAGGERED, "A hit has staggered the agent.");
        tag(registry, "wasKnockedDown", CombatEvents.KNOCKED_DOWN, "A hit has knocked the agent down.");
        tag(registry, "blocked", CombatEvents.BLOCKED, "The agent has blocked a hit.");
        tag(registry, "recovered", CombatEvents.RECOVERED, "The agent has stopped reeling.");
        tag(registry, "died", CombatEvents.DIED, "The agent has died.");
        tag(registry, "landed", CombatEvents.LANDED, "The agent's strike has hit.");
        tag(registry, "deflected", CombatEvents.DEFLECTED, "The agent's strike was blocked.");
        tag(registry, "killed", CombatEvents.KILLED, "The agent has killed someone.");
    }

    private static void tag(TypeTable registry, String name, GameTag tag, String doc) {
        registry.type(StockKinds.TAG, name, doc).is(tag);
    }
}
