package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.type.StockValues.NOT_NEGATIVE;
import static dev.vigil.assets.internal.type.StockValues.POSITIVE;
import static dev.vigil.assets.internal.vocabulary.StockKinds.TRAIT;

import dev.vigil.agent.Attitude;
import dev.vigil.agent.Vec;
import dev.vigil.assets.internal.diagnostic.NameHints;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeBuilder;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.perception.Concealment;
import dev.vigil.perception.CustomSense;
import dev.vigil.perception.DamageSense;
import dev.vigil.perception.Hearing;
import dev.vigil.perception.SenseTrait;
import dev.vigil.perception.Sight;
import dev.vigil.perception.TeamSense;
import dev.vigil.perception.Zone;
import java.util.List;
import java.util.function.UnaryOperator;

/** The senses, as traits. */
final class SenseVocabulary {
    private static final KindSpec<Zone> ZONE = KindSpec.<Zone>of("zone", "A part of the field of view of `sightZones`.")
            .option(
                    "detectAfter",
                    NOT_NEGATIVE.list(),
                    "Seconds until someone in it is detected; or two, at the eye and at the far end.",
                    SenseVocabulary::detectAfter)
            .option(
                    "offset",
                    StockValues.POINT,
                    "Moves it from the eye: forward, sideways and up.",
                    (zone, by) -> zone.offset(by.x, by.y, by.z))
            .option(
                    "onlyKeeping",
                    StockValues.BOOLEAN,
                    "It notices nobody, but keeps in sight whoever is seen.",
                    (zone, only) -> only ? zone.onlyKeeping() : zone);

    private static final KindSpec<UnaryOperator<Sight>> PIERCING =
            KindSpec.of("concealment", "What a sight is `seeingThrough`.");

    private static final ParamSpec<Double> RANGE = ParamSpec.of("range", POSITIVE, "How far it reaches.");
    private static final ParamSpec<Double> FOV =
            ParamSpec.of("fovDegrees", StockValues.between(0, 360), "The full angle of view.");
    private static final ParamSpec<Double> RADIUS = ParamSpec.of("radius", POSITIVE, "Its radius.");
    private static final ParamSpec<Double> LENGTH = ParamSpec.of("length", POSITIVE, "How far forward it runs.");
    private static final ParamSpec<Double> WIDTH = ParamSpec.of("width", POSITIVE, "Its width.");
    private static final ParamSpec<Double> HEIGHT = ParamSpec.of("height", POSITIVE, "Its height, which 2D ignores.");
    private static final ParamSpec<Double> UP_TO = ParamSpec.of(
                    "distance", NOT_NEGATIVE, "Only this near. Without it, wherever it can see.")
            .optional();

    private SenseVocabulary() {}

    static void addTo(TypeTable registry) {
        eyes(registry.type(TRAIT, "sight", "Sight in one cone about the facing, or all round.")
                .from(RANGE, range -> Sight.range(range))
                .option(
                        "loseRange",
                        POSITIVE,
                        "How far someone who is seen stays seen. Without it, the range.",
                        (sight, range) -> sight.loseRange(range))
                .option(FOV, (sight, degrees) -> sight.fovDegrees(degrees)));
        eyes(registry.type(
                                TRAIT,
                                "sightZones",
                                "Sight made of zones. Where they overlap, the one that detects soonest counts.")
                        .from(
                                ParamSpec.of("zones", ZONE.list(), "The zones."),
                                zones -> Sight.zones(StockValues.first(zones), StockValues.rest(zones, new Zone[0]))))
                .option(
                        "decayOver",
                        NOT_NEGATIVE,
                        "Seconds in which awareness of a suspect drains. Without it, at once.",
                        Sight::decayOver)
                .flag("ignoringVisibility", "Darkness does not slow its detection.", Sight::ignoringVisibility);
        sense(registry.type(TRAIT, "hearing", "Hears the noises that the game emits.")
                .from(RANGE, range -> Hearing.range(range))
                .option(
                        "thresholdDecibels",
                        StockValues.NUMBER,
                        "It misses what arrives quieter than this.",
                        (ears, level) -> ears.thresholdDecibels(level)));
        sense(registry.type(TRAIT, "damageSense", "Notices who hurt the agent.").is(DamageSense.create()));
        sense(registry.type(TRAIT, "teamSense", "Receives the alerts of allies.")
                .is(TeamSense.create()));
        sense(registry.type(TRAIT, "customSense", "A sense of the game's own.")
                .from(
                        ParamSpec.of("sense", StockKinds.SENSE, "The sense, which the game has registered."),
                        CustomSense::of)
                .option(RANGE, (sense, range) -> sense.range(range)));

        registry.type(ZONE, "cone", "A cone about the facing.").from(RANGE, FOV, Zone::cone);
        registry.type(ZONE, "sphere", "A sphere about the eye; in 2D, a circle.")
                .from(RADIUS, Zone::sphere);
        registry.type(ZONE, "capsule", "Everything near a line that runs forward.")
                .from(LENGTH, RADIUS, Zone::capsule);
        registry.type(ZONE, "box", "A box that runs forward from the eye.")
                .from(given -> Zone.box(given.get(LENGTH), given.get(WIDTH), given.get(HEIGHT)), LENGTH, WIDTH, HEIGHT);
        for (Concealment kind : Concealment.values()) {
            registry.type(PIERCING, NameHints.of(kind), "This kind of concealment fails against it.")
                    .from(given -> piercing(kind, given), UP_TO);
        }
    }

    private static TypeBuilder.Options<Sight> eyes(TypeBuilder.Options<Sight> type) {
        return sense(type)
                .option(
                        "eyeHeight",
                        StockValues.NUMBER,
                        "How far the eye is above the actor's position. 2D ignores it.",
                        Sight::eyeHeight)
                .option(
                        "eyeOffset",
                        StockValues.POINT,
                        "Moves the eye: forward and sideways.",
                        SenseVocabulary::eyeOffset)
                .flag("withoutOcclusion", "It sees through walls.", Sight::withoutOcclusion)
                .option("seeingThrough", PIERCING.list(), "The concealments that fail against it.", Each.applied());
    }

    private static <S extends SenseTrait<S>> TypeBuilder.Options<S> sense(TypeBuilder.Options<S> type) {
        return type.option(
                        "forgetAfter",
                        NOT_NEGATIVE,
                        "Seconds for which it remembers. Without it, 5.",
                        (sense, seconds) -> sense.forgetAfter(seconds))
                .flag("neverForget", "It remembers until the game makes it forget.", sense -> sense.neverForget())
                .option(
                        "detecting",
                        StockValues.oneOf(Attitude.class).list(),
                        "Whom it perceives. Without it, the hostile.",
                        (sense, whom) ->
                                sense.detecting(StockValues.first(whom), StockValues.rest(whom, new Attitude[0])))
                .flag(
                        "dominant",
                        "It gives the last known position even when another sense has newer news.",
                        sense -> sense.dominant());
    }

    private static Sight eyeOffset(Sight sight, Vec by) {
        if (by.z != 0) {
            throw new IllegalArgumentException("'eyeOffset' is [forward, sideways]: give the height as 'eyeHeight'");
        }
        return sight.eyeOffset(by.x, by.y);
    }

    private static Zone detectAfter(Zone zone, List<Double> seconds) {
        if (seconds.size() > 2) {
            throw new IllegalArgumentException("'detectAfter' takes one time, or two");
        }
        return seconds.size() == 2
                ? zone.detectAfter(seconds.get(0), seconds.get(1))
                : zone.detectAfter(StockValues.first(seconds));
    }

    private static UnaryOperator<Sight> piercing(Concealment kind, Arguments given) {
        return sight -> given.has(UP_TO) ? sight.seeingThrough(kind, given.get(UP_TO)) : sight.seeingThrough(kind);
    }
}
