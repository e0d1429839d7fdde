package dev.vigil.query.internal.run;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.movement.Navigator;
import dev.vigil.query.internal.claim.SpotClaims;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** What one world's queries are measured against: its walls, its ground, its agents' sizes and their claims. */
public final class QueryEnvironment {
    public static final String NEEDS_OCCLUSION =
            "to know what blocks sight: install Queries.in(level) in place of Queries.create()";
    public static final String NEEDS_NAVIGATOR = "a navigator: install Movement, or call Queries.navigator";

    final QueryHandleFactory handles;
    public final SpotClaims claims = new SpotClaims();
    public final @Nullable Occlusion occlusion;
    public @Nullable Navigator navigator;
    public double eyeHeight;

    // For the moment: nothing may rely on them across a call.
    public final Vec scratch = new Vec();
    public final List<AiActor> scratchActors = new ArrayList<>();

    private Space space = Space.XY;
    private ToDoubleFunction<Agent<?>> radii = agent -> 0;

    public QueryEnvironment(QueryHandleFactory handles, @Nullable Occlusion occlusion) {
        this.handles = handles;
        this.occlusion = occlusion;
    }

    /** Called once the world is known, before any query runs. */
    public void install(Space space, ToDoubleFunction<Agent<?>> radii) {
        this.space = space;
        this.radii = radii;
        claims.space = space;
    }

    public Space space() {
        return space;
    }

    double radiusOf(Agent<?> agent) {
        return radii.applyAsDouble(agent);
    }

    public Occlusion requireOcclusion() {
        if (occlusion == null) {
            throw new IllegalStateException("this query needs " + NEEDS_OCCLUSION);
        }
        return occlusion;
    }

    public Navigator requireNavigator() {
        if (navigator == null) {
            throw new IllegalStateException("this query needs " + NEEDS_NAVIGATOR);
        }
        return navigator;
    }
}
