package dev.vigil.query;

import dev.vigil.agent.internal.Require;
import dev.vigil.movement.Route;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The points of a route. */
final class RouteGenerator<P> extends QueryGenerator {
    private final Class<P> pawns;
    private final Function<? super P, @Nullable Route> routeOf;
    private final Object settings;

    RouteGenerator(Class<P> pawns, Function<? super P, @Nullable Route> routeOf, int count, Object settings) {
        super("points", QueryContexts.querier(), count);
        this.pawns = Require.notNull("pawns", pawns);
        this.routeOf = Require.notNull("route", routeOf);
        this.settings = settings;
    }

    @Override
    Object settings() {
        return settings;
    }

    @Override
    protected void declare(QueryNeeds needs) {
        needs.pawn(pawns);
    }

    @Override
    protected void generate(Querier querier, Anchor around, QueryItems out) {
        Route route = routeOf.apply(querier.pawn(pawns));
        for (int i = 0; route != null && i < route.size(); i++) {
            out.add(route.point(i, querier.scratch()));
        }
    }
}
