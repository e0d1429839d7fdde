package dev.vigil.query.internal.stock;

import dev.vigil.agent.internal.util.Require;
import dev.vigil.movement.Route;
import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContexts;
import dev.vigil.query.QueryGenerator;
import dev.vigil.query.QueryItems;
import dev.vigil.query.QueryNeeds;
import dev.vigil.query.internal.plan.TunablePart;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The points of a route. */
public final class RouteGenerator<P> extends QueryGenerator implements TunablePart {
    private final Class<P> pawns;
    private final Function<? super P, @Nullable Route> routeOf;
    private final Object settings;

    public RouteGenerator(Class<P> pawns, Function<? super P, @Nullable Route> routeOf, int count, Object settings) {
        super("points", QueryContexts.querier(), count);
        this.pawns = Require.notNull("pawns", pawns);
        this.routeOf = Require.notNull("route", routeOf);
        this.settings = settings;
    }

    @Override
    public Object parameters() {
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
