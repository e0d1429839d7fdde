package dev.vigil.query.internal.stock;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryNeeds;
import dev.vigil.query.QueryTest;
import dev.vigil.query.internal.plan.TunablePart;

/** See {@link dev.vigil.query.QueryTests#visibleFrom} and {@link dev.vigil.query.QueryTests#hiddenFrom}. */
public final class SightMeasure extends QueryTest implements TunablePart {
    private final boolean hidden;
    // NaN for the system's.
    private final double eyeHeight;
    private final double itemHeight;

    public SightMeasure(QueryContext context, boolean hidden, double eyeHeight, double itemHeight) {
        super((hidden ? "hidden from " : "visible from ") + context, context, RAY);
        this.hidden = hidden;
        this.eyeHeight = eyeHeight;
        this.itemHeight = itemHeight;
    }

    @Override
    protected void declare(QueryNeeds needs) {
        needs.occlusion();
    }

    @Override
    protected boolean isYesOrNo() {
        return true;
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        // At a point, it is the querier that would be looked at.
        AiActor target = item.actor() != null ? item.actor() : querier.agent().actor();
        Sightline line = querier.sightline().set(anchor.position(), item.position(), anchor.actor(), target);
        if (querier.space() != Space.XY) {
            raise(querier, line.from(), eyeHeight);
            raise(querier, line.to(), itemHeight);
        }
        if (!querier.isBlocked(line)) {
            return hidden ? 0 : 1;
        }
        return hidden && (item.actor() != null || querier.radius() == 0 || hidesBothSides(querier, line)) ? 1 : 0;
    }

    private static void raise(Querier querier, Vec point, double height) {
        Space space = querier.space();
        double rise = Double.isNaN(height) ? querier.eyeHeight() : height;
        space.point(space.u(point), space.v(point), space.height(point) + rise, point);
    }

    private static boolean hidesBothSides(Querier querier, Sightline line) {
        Space space = querier.space();
        Vec to = line.to();
        Vec side = space.point(
                        space.v(line.from()) - space.v(to), space.u(to) - space.u(line.from()), 0, querier.scratch())
                .normalize();
        querier.addWork(2 * RAY);
        to.addScaled(side, querier.radius());
        if (!querier.isBlocked(line)) {
            return false;
        }
        to.addScaled(side, -2 * querier.radius());
        return querier.isBlocked(line);
    }

    @Override
    public Object parameters() {
        return new double[] {eyeHeight, itemHeight};
    }
}
