package dev.vigil.assets.internal.vocabulary;

import dev.vigil.agent.Vec;
import dev.vigil.assets.internal.type.KindSpec;
import dev.vigil.assets.internal.type.ParamSpec;
import dev.vigil.assets.internal.type.StockValues;
import dev.vigil.assets.internal.type.TypeTable;
import dev.vigil.assets.internal.type.ValueSpec;
import dev.vigil.movement.Area;
import dev.vigil.movement.Route;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Routes and areas. */
public final class PlaceVocabulary {
    /** A route that is the same for every pawn. */
    record FixedRoute(Route route) implements Function<Object, @Nullable Route> {
        @Override
        public Route apply(Object pawn) {
            return route;
        }
    }

    public static final KindSpec<Function<Object, @Nullable Route>> ROUTE =
            KindSpec.<Function<Object, @Nullable Route>>of(
                            "route", "Points to patrol. The game can register one that each pawn brings along.")
                    .definedUnder("routes");
    static final KindSpec<Area> AREA =
            KindSpec.<Area>of("area", "A piece of the ground.").definedUnder("areas");

    private static final ParamSpec<List<Vec>> POINTS =
            ParamSpec.of("points", StockValues.POINT.list(), "The points, in order.");
    private static final ParamSpec<Double> PAUSE = ParamSpec.of(
                    "pausing", StockValues.NOT_NEGATIVE, "Seconds to wait at each point.")
            .orElse(0.0);
    private static final ValueSpec<Vec> ON_GROUND = StockValues.POINT.map(PlaceVocabulary::requireFlat);
    private static final ParamSpec<Vec> CORNER =
            ParamSpec.of("corner", ON_GROUND, "Its least corner, in the ground's two axes.");
    private static final ParamSpec<Vec> SIZE = ParamSpec.of("size", ON_GROUND, "Its two sides.");

    private PlaceVocabulary() {}

    static void addTo(TypeTable registry) {
        registry.type(ROUTE, "loop", "Goes from the last point to the first.")
                .from(
                        POINTS,
                        PAUSE,
                        (points, pause) -> new FixedRoute(Route.loop(points).pausing(pause)));
        registry.type(ROUTE, "backAndForth", "Turns round at each end.")
                .from(
                        POINTS,
                        PAUSE,
                        (points, pause) ->
                                new FixedRoute(Route.backAndForth(points).pausing(pause)));
        registry.type(AREA, "circle", "A circle.")
                .from(
                        ParamSpec.of("center", ON_GROUND, "Its center, in the ground's two axes."),
                        ParamSpec.of("radius", StockValues.POSITIVE, "Its radius."),
                        (center, radius) -> Area.circle(center.x, center.y, radius));
        registry.type(AREA, "box", "A rectangle along the axes.")
                .from(CORNER, SIZE, (corner, size) -> Area.box(corner.x, corner.y, size.x, size.y));
    }

    private static Vec requireFlat(Vec point) {
        if (point.z != 0) {
            throw new IllegalArgumentException("an area lies on the ground, so give two numbers");
        }
        return point;
    }
}
