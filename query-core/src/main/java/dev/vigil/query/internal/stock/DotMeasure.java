package dev.vigil.query.internal.stock;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.query.Anchor;
import dev.vigil.query.Anchors;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryItem;
import dev.vigil.query.QueryNeeds;
import dev.vigil.query.QueryTest;
import org.jspecify.annotations.Nullable;

/** See {@link dev.vigil.query.QueryTests#dot(QueryContext)} and {@link dev.vigil.query.QueryTests#dot(QueryContext, QueryContext)}. */
public final class DotMeasure extends QueryTest {
    private final @Nullable QueryContext toward;

    public DotMeasure(QueryContext from, @Nullable QueryContext toward) {
        super(toward == null ? "ahead of " + from : "from " + from + " toward " + toward, from, CHEAP);
        this.toward = toward;
    }

    @Override
    protected void declare(QueryNeeds needs) {
        if (toward != null) {
            needs.context(toward);
        }
    }

    @Override
    protected double measure(Querier querier, QueryItem item, Anchor anchor) {
        Vec axis = querier.scratch().set(anchor.facing());
        if (toward != null) {
            Anchors ends = querier.anchors(toward);
            if (ends.size() == 0) {
                return Double.NaN;
            }
            axis.set(ends.get(0).position()).addScaled(anchor.position(), -1);
        }
        Space space = querier.space();
        double u = space.u(item.position()) - space.u(anchor.position());
        double v = space.v(item.position()) - space.v(anchor.position());
        double axisU = space.u(axis);
        double axisV = space.v(axis);
        double lengths = Math.sqrt((u * u + v * v) * (axisU * axisU + axisV * axisV));
        return lengths == 0 ? 0 : Math.max(-1, Math.min(1, (u * axisU + v * axisV) / lengths));
    }
}
