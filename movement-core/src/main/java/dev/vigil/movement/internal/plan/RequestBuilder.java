package dev.vigil.movement.internal.plan;

import dev.vigil.movement.PathRequest;
import dev.vigil.movement.internal.area.AvoidedAreas;
import dev.vigil.movement.internal.area.MovableDisc;
import dev.vigil.movement.internal.state.MoveSettings;
import dev.vigil.movement.internal.state.TripState;
import dev.vigil.movement.internal.state.Walker;

/** Fills in a request of its own with a body's radius and the areas that it avoids. Each call undoes the last. */
public final class RequestBuilder {
    private final AvoidedAreas areas;
    private final PathRequest request = new PathRequest();
    private final MovableDisc disc = new MovableDisc();

    public RequestBuilder(AvoidedAreas areas) {
        this.areas = areas;
    }

    /** Sets all but the two ends. */
    public static PathRequest describe(AvoidedAreas areas, double radius, MoveSettings settings, PathRequest out) {
        out.clearAreas().radius(radius).allowPartial(false).straighten(true);
        areas.addTo(out);
        for (int i = 0; i < settings.areas().size(); i++) {
            out.avoid(settings.areas().get(i));
        }
        return out;
    }

    /** From where a walker stands to the same place. */
    public PathRequest forWalker(Walker walker, MoveSettings settings) {
        request.to().set(walker.agent.actor().position(request.from()));
        return describe(areas, walker.settings().radius(), settings, request);
    }

    /** The same for a trip's walker, round the trip's disc too. */
    public PathRequest forTrip(TripState trip) {
        forWalker(trip.walker(), trip.settings());
        return trip.copyDisc(disc) ? request.avoid(disc) : request;
    }
}
