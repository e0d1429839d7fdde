package dev.vigil.assets.internal.vocabulary;

import static dev.vigil.assets.internal.type.StockValues.NOT_NEGATIVE;
import static dev.vigil.assets.internal.type.StockValues.POSITIVE;
import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.PLACE;
import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.RUN;
import static dev.vigil.assets.internal.vocabulary.KernelVocabulary.TARGET;
import static dev.vigil.assets.internal.vocabulary.StockKinds.BEHAVIOR;

import dev.vigil.agent.ActorKey;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.PointKey;
import dev.vigil.agent.Vec;
import dev.vigil.assets.internal.parse.YamlValue;
import dev.vigil.assets.internal.type.Arguments;
import dev.vigil.assets.internal.type.JsonSchema;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.movement.Area;
import dev.vigil.movement.Move;
import dev.vigil.movement.MoveOptions;
import dev.vigil.movement.Route;
import dev.vigil.movement.Travel;
import dev.vigil.movement.Walk;
import dev.vigil.movement.Wander;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walking, turning, and whether a place can be reached. */
final class MovementVocabulary {
    /** A Vec, or else an actor or point key. */
    private static final ValueSpec<Object> SPOT = ValueSpec.of(
            "an actor key, a point key or a point",
            whole -> JsonSchema.anyOf(whole.keyName(), StockValues.POINT.schema(whole)),
            (item, scope) -> item instanceof YamlValue.Items
                    ? StockValues.POINT.read(item, scope)
                    : StockValues.PLACE_KEY.read(item, scope));

    private static final ParamSpec<Object> GOAL = ParamSpec.of("goal", SPOT, "Whom or where.");
    private static final ParamSpec<Double> WITHIN = ParamSpec.of(
                    "within", NOT_NEGATIVE, "It has arrived at this distance.")
            .optional();
    private static final ParamSpec<Double> SPEED = ParamSpec.of(
                    "speed", POSITIVE, "Units a second, in place of its `walk`.")
            .optional();
    private static final ParamSpec<Double> FACTOR =
            ParamSpec.of("speedFactor", POSITIVE, "Multiplies the speed.").optional();
    private static final ParamSpec<Boolean> PARTLY =
            StockValues.flag("asNearAsPossible", "If the goal is out of reach, getting near it counts.");
    private static final ParamSpec<List<Area>> AVOIDING = ParamSpec.of(
                    "avoiding", PlaceVocabulary.AREA.list(), "Areas to keep out of.")
            .orElse(Collections.emptyList());

    private static final ParamSpec<Function<Object, @Nullable Route>> ROUTE =
            ParamSpec.of("route", PlaceVocabulary.ROUTE, "The route.");
    private static final ParamSpec<Double> MIN = ParamSpec.of("min", NOT_NEGATIVE, "The least distance.");
    private static final ParamSpec<Double> MAX = ParamSpec.of("max", NOT_NEGATIVE, "The greatest distance.");
    private static final ParamSpec<Double> SAFE =
            ParamSpec.of("safeDistance", POSITIVE, "It succeeds at this distance.");
    private static final ParamSpec<Double> RANGE = ParamSpec.of("range", POSITIVE, "How far from home its points lie.");

    private MovementVocabulary() {}

    static void addTo(TypeTable registry) {
        PlaceVocabulary.addTo(registry);
        registry.type(StockKinds.TRAIT, "walk", "Lets the agent move.")
                .from(ParamSpec.of("speed", POSITIVE, "Units a second."), speed -> Walk.speed(speed))
                .option(
                        "radius",
                        NOT_NEGATIVE,
                        "How far it keeps from walls and others. Without it, 0.",
                        (walk, radius) -> walk.radius(radius))
                .option(
                        "turnRateDegrees",
                        POSITIVE,
                        "Degrees a second. Without it, it turns at once.",
                        Walk::turnRateDegrees)
                .option(
                        "stuckAfter",
                        POSITIVE,
                        "Seconds without progress after which a move fails. Without it, 2.",
                        Walk::stuckAfter);
        registry.type(StockKinds.CONDITION, "reachable", "Holds while there is a way to someone or somewhere.")
                .afterSubject()
                .from(
                        given -> given.get(PLACE) instanceof ActorKey actor
                                ? Move.reachable(actor, options(given))
                                : Move.reachable((PointKey) given.get(PLACE), options(given)),
                        moving(PLACE));
        registry.type(StockKinds.TAG, "resting", "`wander` has begun a rest.").is(Wander.RESTING);
        walks(registry);
        turns(registry);
    }

    private static void walks(TypeTable registry) {
        registry.type(BEHAVIOR, "moveTo", "Walks to a goal, and succeeds there.")
                .from(
                        given -> MovementVocabulary.<Travel>toward(given.get(GOAL), Move::to, Move::to, Move::to)
                                .with(options(given)),
                        moving(GOAL));
        registry.type(BEHAVIOR, "chase", "Follows someone for as long as it is left to, and fails if it cannot.")
                .from(given -> Move.chase(given.get(TARGET)).with(options(given)), moving(TARGET));
        registry.type(BEHAVIOR, "moveAlong", "Patrols a route.").from(MovementVocabulary::along, moving(ROUTE));
        registry.type(BEHAVIOR, "keepDistance", "Stays between two distances from someone.")
                .from(
                        given -> Move.keepDistance(given.get(TARGET), given.get(MIN), given.get(MAX), options(given)),
                        moving(TARGET, MIN, MAX));
        registry.type(BEHAVIOR, "flee", "Runs from someone or somewhere.")
                .from(
                        given -> given.get(PLACE) instanceof ActorKey actor
                                ? Move.flee(actor, given.get(SAFE), options(given))
                                : Move.flee((PointKey) given.get(PLACE), given.get(SAFE), options(given)),
                        moving(PLACE, SAFE));
        registry.type(BEHAVIOR, "wander", "Strolls between random points, and rests at each.")
                .from(given -> Move.wander(given.get(RANGE)).with(options(given)), moving(RANGE))
                .flag("drifting", "Each point is in range of the last one, not of home.", Wander::drifting)
                .option(
                        "resting",
                        NOT_NEGATIVE.list(),
                        "Seconds of rest, or the least and the most. Without it, 1 to 3.",
                        MovementVocabulary::resting);
        registry.type(BEHAVIOR, "moveHome", "Walks back to its home, and faces as it did there.")
                .withoutMain()
                .from(given -> Move.home(options(given)), moving());
        registry.type(BEHAVIOR, "leaveAreas", "Walks out of the areas that are to be avoided.")
                .withoutMain()
                .from(given -> Move.leaveAreas(options(given)), moving());
    }

    private static void turns(TypeTable registry) {
        registry.type(BEHAVIOR, "lookAround", "Looks from side to side, and succeeds.")
                .from(
                        ParamSpec.of("seconds", POSITIVE, "Seconds."),
                        ParamSpec.of("arcDegrees", StockValues.between(0, 360), "The full angle of the sweep.")
                                .orElse(120.0),
                        Move::lookAround);
        registry.type(BEHAVIOR, "face", "Turns toward someone or somewhere.")
                .from(
                        GOAL,
                        goal -> MovementVocabulary.<Behavior<Object>>toward(goal, Move::face, Move::face, Move::face));
        registry.type(BEHAVIOR, "faceDirection", "Turns to a direction.")
                .from(ParamSpec.of("direction", StockValues.POINT, "A vector of any length."), Move::faceDirection);
        registry.type(BEHAVIOR, "facing", "Keeps facing someone while a behavior runs.")
                .from(TARGET, RUN, Move::<Object>facing);
    }

    /** A type's own parameters, followed by those that every move takes. */
    static ParamSpec<?>[] moving(ParamSpec<?>... own) {
        List<ParamSpec<?>> all = new ArrayList<>(Arrays.asList(own));
        Collections.addAll(all, WITHIN, SPEED, FACTOR, PARTLY, AVOIDING);
        return all.toArray(new ParamSpec<?>[0]);
    }

    static MoveOptions options(Arguments given) {
        MoveOptions options = MoveOptions.create();
        options = given.has(WITHIN) ? options.within(given.get(WITHIN)) : options;
        options = given.has(SPEED) ? options.speed(given.get(SPEED)) : options;
        options = given.has(FACTOR) ? options.speedFactor(given.get(FACTOR)) : options;
        for (Area area : given.get(AVOIDING)) {
            options = options.avoiding(area);
        }
        return given.get(PARTLY) ? options.asNearAsPossible() : options;
    }

    private static <T> T toward(
            Object goal, Function<ActorKey, T> actor, Function<PointKey, T> key, Function<Vec, T> point) {
        if (goal instanceof Vec fixed) {
            return point.apply(fixed);
        }
        return goal instanceof ActorKey target ? actor.apply(target) : key.apply((PointKey) goal);
    }

    private static Behavior<Object> along(Arguments given) {
        return given.get(ROUTE) instanceof PlaceVocabulary.FixedRoute fixed
                ? Move.along(fixed.route(), options(given))
                : Move.<Object>along(given.get(ROUTE), options(given));
    }

    private static Wander resting(Wander wander, List<Double> seconds) {
        if (seconds.size() > 2) {
            throw new IllegalArgumentException("'resting' takes one time, or two");
        }
        return wander.resting(StockValues.first(seconds), seconds.get(seconds.size() - 1));
    }
}
