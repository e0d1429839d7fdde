package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.vocabulary.StockCombatKinds.STRIKE;

import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.combat.Collider;
import dev.vigil.combat.Effect;
import dev.vigil.combat.Strike;

/** What an ability hits with. */
final class StrikeVocabulary {
    private static final KindSpec<Collider> COLLIDER =
            KindSpec.of("collider", "A shape that moves with a socket of the game's skeleton.");
    private static final ParamSpec<Double> REACH =
            ParamSpec.of("reach", StockValues.POSITIVE, "The length of the blade.");
    private static final ParamSpec<String> SOCKET =
            ParamSpec.of("socket", StockValues.NAME, "The socket, which the game supplies.");
    private static final ParamSpec<Double> RADIUS = ParamSpec.of("radius", StockValues.NOT_NEGATIVE, "The radius.");
    private static final ParamSpec<Double> HALF_HEIGHT = ParamSpec.of(
            "halfHeight", StockValues.NOT_NEGATIVE, "From the middle to the center of either cap; 0 makes a ball.");

    private StrikeVocabulary() {}

    static KindSpec<Strike> kind(KindSpec<Effect> effects) {
        return KindSpec.<Strike>of("strike", "What one window of an ability hits with. It hits each victim once.")
                .definedUnder("strikes")
                .option(
                        "damage",
                        NumberPair.VALUE,
                        "What a hit takes, as [health, poise].",
                        (strike, both) -> strike.damage(both.from(), both.to()))
                .option(
                        "applying",
                        effects.list(),
                        "Effects on the victim, unless it blocks.",
                        Each.of(Strike::applying))
                .option(
                        "knockback",
                        StockValues.NOT_NEGATIVE,
                        "Multiplies how far the victim is knocked back.",
                        Strike::knockbackFactor)
                .option("radius", StockValues.NOT_NEGATIVE, "Of a swing, a thrust or a projectile.", Strike::radius)
                .option(
                        "atHeight",
                        StockValues.NUMBER,
                        "Of the same, above the attacker's feet; half-way up if left out.",
                        Strike::atHeight)
                .option(
                        "friendlyFire",
                        StockValues.BOOLEAN,
                        "Hits friends too.",
                        (strike, on) -> on ? strike.friendlyFire() : strike)
                .option(
                        "unblockable",
                        StockValues.BOOLEAN,
                        "Passes any block.",
                        (strike, on) -> on ? strike.unblockable() : strike);
    }

    static void addTo(TypeTable registry) {
        registry.type(STRIKE, "swing", "A level blade that turns about the attacker.")
                .from(
                        REACH,
                        ParamSpec.of(
                                "degrees",
                                StockValues.between(-360, 360),
                                "The arc, from right to left; a negative one goes the other way."),
                        Strike::swing);
        registry.type(STRIKE, "thrust", "A blade that grows straight ahead.").from(REACH, Strike::thrust);
        registry.type(STRIKE, "projectile", "A shot that stops at the first victim or wall.")
                .from(
                        ParamSpec.of("speed", StockValues.POSITIVE, "Units a second."),
                        ParamSpec.of("range", StockValues.POSITIVE, "How far it flies."),
                        Strike::projectile);
        registry.type(STRIKE, "colliders", "Shapes that the game's animation moves.")
                .from(
                        ParamSpec.of("shapes", COLLIDER.list(), "The shapes."),
                        shapes -> Strike.colliders(shapes.toArray(new Collider[0])));
        registry.type(STRIKE, "byGame", "Hits nothing by itself: the game's physics finds the victims.")
                .is(Strike.byGame());
        registry.type(COLLIDER, "capsule", "A capsule along a socket's X axis.")
                .from(
                        given -> Collider.capsule(given.get(SOCKET), given.get(RADIUS), given.get(HALF_HEIGHT)),
                        SOCKET,
                        RADIUS,
                        HALF_HEIGHT)
                .option(
                        "offset",
                        StockValues.POINT,
                        "Its middle, in the socket's axes.",
                        (shape, by) -> shape.offset(by.x, by.y, by.z))
                .option(
                        "rotation",
                        NumberPair.numbers(4, "a quaternion, [x, y, z, w]"),
                        "Turns it about its middle.",
                        (shape, by) -> shape.rotation(by.get(0), by.get(1), by.get(2), by.get(3)))
                .option(
                        "normal",
                        StockValues.POINT,
                        "The way that its hits travel, in the socket's axes; from attacker to victim if left out.",
                        (shape, way) -> shape.normal(way.x, way.y, way.z));
    }
}
