package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.RUN;
import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.TARGET;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.POOL;
import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.TOKEN_SCORE;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.GameTag;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.FileScope;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.combat.circle.Circling;
import dev.vigil.combat.circle.CombatCircle;
import dev.vigil.combat.circle.Ring;
import dev.vigil.combat.token.AttackToken;
import dev.vigil.combat.token.TokenPool;
import dev.vigil.combat.token.TokenScore;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Token pools and the combat circle, with the behaviors that use them. */
public final class TokenVocabulary {
    /** A circle belongs to one world, so a file defines the way to make one. */
    public static final KindSpec<Supplier<CombatCircle>> CIRCLE = KindSpec.<Supplier<CombatCircle>>of(
                    "combat circle", "The places around a target for those who wait. A world has one.")
            .definedUnder("circles");

    private static final KindSpec<Ring> RING = KindSpec.of("ring", "One ring of a combat circle.");
    private static final ValueSpec<GameTag> POOL_NAME = ValueSpec.of(
            "the name of a pool, or a tag", whole -> StockKinds.TAG.schema(whole), TokenVocabulary::poolTag);

    private static final ParamSpec<Integer> CAPACITY =
            ParamSpec.of("capacity", StockValues.wholeBetween(0, Integer.MAX_VALUE), "How many tokens.");
    private static final ParamSpec<List<Ring>> RINGS =
            ParamSpec.of("rings", RING.list(), "The rings, from the inside out.");
    private static final ParamSpec<Double> FRONT = ParamSpec.of(
                    "frontPreference",
                    StockValues.NOT_NEGATIVE,
                    "How much places in front of the target are preferred. With 0 only nearness counts.")
            .optional();
    private static final ParamSpec<Double> CLEARANCE = ParamSpec.of(
                    "clearance",
                    StockValues.NOT_NEGATIVE,
                    "The room needed to pass the target; 0.4 of the first radius if left out.")
            .optional();

    private static final ParamSpec<GameTag> FROM_POOL =
            ParamSpec.of("pool", POOL_NAME, "A pool of the file's, or the tag of one of the game's.");
    private static final ParamSpec<ActorKey> AGAINST = ParamSpec.of(
                    "against", StockValues.ACTOR_KEY, "The target. Only a world-wide pool can do without.")
            .optional();
    private static final ParamSpec<Integer> COST =
            ParamSpec.of("cost", StockValues.COUNT, "How many tokens it needs.").orElse(1);
    private static final ParamSpec<Double> WAIT = ParamSpec.of(
                    "waitAtMost", StockValues.POSITIVE, "Seconds of waiting after which it fails.")
            .optional();
    private static final ParamSpec<Behavior<Object>> WHILE_WAITING = ParamSpec.of(
                    "whileWaiting", StockKinds.BEHAVIOR, "What it does until the token comes.")
            .optional();

    private static final ParamSpec<Double> DISTANCE = term("distance", "each unit of distance to the target");
    private static final ParamSpec<Double> WAITED = term("waited", "each second since asking");
    private static final ParamSpec<Double> FACING =
            term("facing", "being in front of the target, and its opposite for being behind");
    private static final ParamSpec<Double> IN_SIGHT = term("inSight", "a line of sight");

    private TokenVocabulary() {}

    static void addTo(TypeTable registry) {
        pool(registry, "perTarget", "So many tokens for each target.", TokenPool::perTarget);
        pool(registry, "worldWide", "So many tokens in all, whoever is attacked.", TokenPool::worldWide);
        registry.type(
                        TOKEN_SCORE,
                        "standard",
                        "Nearness from 0 to 1, plus 0.5 for a line of sight, plus 0.2 for each second waited.")
                .from(
                        ParamSpec.of("halfDistance", StockValues.POSITIVE, "The distance at which nearness is 0.5.")
                                .orElse(5.0),
                        TokenScore::standard);
        registry.type(TOKEN_SCORE, "sum", "A sum with weights of your own. A negative weight counts against.")
                .withoutMain()
                .from(TokenVocabulary::sum, WAITED, DISTANCE, FACING, IN_SIGHT);
        registry.type(CIRCLE, "rings", "Rings of sectors, each with room for one.")
                .from(TokenVocabulary::circle, RINGS, FRONT, CLEARANCE);
        registry.type(RING, "at", "A ring that is cut into equal sectors.")
                .from(
                        ParamSpec.of("radius", StockValues.POSITIVE, "Its distance from the target."),
                        ParamSpec.of("sectors", StockValues.wholeBetween(1, 64), "How many sectors."),
                        Ring::at);

        registry.type(
                        StockKinds.BEHAVIOR,
                        "token",
                        "Waits for an attack token, runs a behavior, and returns the token however that ends.")
                .from(TokenVocabulary::token, FROM_POOL, AGAINST, RUN, WHILE_WAITING, COST, WAIT);
        registry.type(
                        StockKinds.BEHAVIOR,
                        "commitToken",
                        "Marks the start of the swing, after which the token cannot be stolen. An ability does this itself.")
                .from(given -> AttackToken.commit());
        registry.type(
                        StockKinds.BEHAVIOR,
                        "circle",
                        "Takes a place in the combat circle around someone, and keeps to it.")
                .from(
                        given -> Circling.around(given.get(TARGET)).with(MovementVocabulary.options(given)),
                        MovementVocabulary.moving(TARGET))
                .option(
                        "fromRing",
                        StockValues.wholeBetween(0, Integer.MAX_VALUE),
                        "The innermost ring that it takes, counted from 0.",
                        Circling::fromRing);
    }

    private static void pool(
            TypeTable registry, String name, String doc, BiFunction<GameTag, Integer, TokenPool> make) {
        registry.type(POOL, name, doc)
                .from(
                        given -> make.apply(GameTag.of(StockCombatKinds.nameOf(given, POOL)), given.get(CAPACITY)),
                        CAPACITY)
                .option(
                        "cooldown",
                        StockValues.NOT_NEGATIVE,
                        "Seconds for which a token rests after an attack; 0.5 if left out.",
                        TokenPool::cooldown)
                .option(
                        "reservationTimeout",
                        StockValues.POSITIVE,
                        "Seconds after which an unused token is taken back; 5 if left out.",
                        TokenPool::reservationTimeout)
                .option(
                        "stealing",
                        NumberPair.VALUE,
                        "By how much a request must beat a holder's score, and for how many seconds a new holder is safe; [0.25, 0.5] if left out.",
                        (pool, both) -> pool.stealing(both.from(), both.to()))
                .flag("noStealing", "Every holder keeps its token until it times out.", TokenPool::noStealing)
                .option(
                        "patience",
                        StockValues.NOT_NEGATIVE,
                        "Seconds after which a request goes first whatever its score; 10 if left out.",
                        TokenPool::patience)
                .option("score", TOKEN_SCORE, "Who goes first; `standard` if left out.", TokenPool::score);
    }

    private static GameTag poolTag(YamlValue item, FileScope scope) {
        if (item instanceof YamlValue.Text word
                && !word.text().contains(".")
                && !scope.namesOf(StockKinds.TAG).contains(word.text())) {
            return POOL.read(item, scope).tag();
        }
        boolean defined =
                item instanceof YamlValue.Text word && scope.definitionsOf(POOL).containsKey(word.text());
        return defined ? POOL.read(item, scope).tag() : StockKinds.TAG.read(item, scope);
    }

    private static ParamSpec<Double> term(String name, String what) {
        return ParamSpec.of(name, StockValues.NUMBER, "What is added for " + what + ".")
                .orElse(0.0);
    }

    private static TokenScore sum(Arguments given) {
        double waited = given.get(WAITED);
        double distance = given.get(DISTANCE);
        double facing = given.get(FACING);
        double inSight = given.get(IN_SIGHT);
        // A line of sight can cost a ray, so it is asked for only if it counts.
        return bid -> waited * bid.waited()
                + distance * bid.distance()
                + facing * bid.facing()
                + (inSight != 0 && bid.hasLineOfSight() ? inSight : 0);
    }

    private static Supplier<CombatCircle> circle(Arguments given) {
        Ring[] rings = given.get(RINGS).toArray(new Ring[0]);
        Double front = given.has(FRONT) ? given.get(FRONT) : null;
        Double clearance = given.has(CLEARANCE) ? given.get(CLEARANCE) : null;
        Supplier<CombatCircle> plan = () -> {
            CombatCircle circle = CombatCircle.of(rings);
            circle = front == null ? circle : circle.frontPreference(front);
            return clearance == null ? circle : circle.clearance(clearance);
        };
        // One is made now, so that a mistake gets a line.
        Objects.requireNonNull(plan.get());
        return plan;
    }

    private static Behavior<Object> token(Arguments given) {
        AttackToken token = given.has(AGAINST)
                ? AttackToken.of(given.get(FROM_POOL), given.get(AGAINST))
                : AttackToken.of(given.get(FROM_POOL));
        token = token.cost(given.get(COST));
        token = given.has(WAIT) ? token.waitAtMost(given.get(WAIT)) : token;
        return given.has(WHILE_WAITING)
                ? token.run(given.get(RUN), given.get(WHILE_WAITING))
                : token.run(given.get(RUN));
    }
}
