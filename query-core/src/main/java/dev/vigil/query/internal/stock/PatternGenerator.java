package dev.vigil.query.internal.stock;

import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.query.Anchor;
import dev.vigil.query.Querier;
import dev.vigil.query.QueryContext;
import dev.vigil.query.QueryGenerator;
import dev.vigil.query.QueryItems;
import dev.vigil.query.internal.plan.TunablePart;

/** Points at fixed offsets on the ground, which are worked out once. */
public final class PatternGenerator extends QueryGenerator implements TunablePart {
    public interface Layout {
        /** Sets {@code out} to the offset (u, v) of a point. */
        void place(int index, Vec out);
    }

    private final double[] offsets;
    /** Whether u runs along the anchor's facing. */
    private final boolean turns;

    public PatternGenerator(String name, QueryContext around, double points, boolean turns, Layout layout) {
        super(name, around, points);
        this.turns = turns;
        int count = (int) points;
        offsets = new double[2 * count];
        Vec offset = new Vec();
        for (int i = 0; i < count; i++) {
            layout.place(i, offset);
            offsets[2 * i] = offset.x;
            offsets[2 * i + 1] = offset.y;
        }
    }

    @Override
    protected void generate(Querier querier, Anchor around, QueryItems out) {
        Space space = querier.space();
        Vec ahead = querier.scratch()
                .set(space.u(around.facing()), space.v(around.facing()))
                .normalize();
        boolean turned = turns && ahead.length() > 0;
        double cos = turned ? ahead.x : 1;
        double sin = turned ? ahead.y : 0;
        for (int i = 0; i < offsets.length; i += 2) {
            double u = offsets[i];
            double v = offsets[i + 1];
            out.add(around.position(), u * cos - v * sin, u * sin + v * cos);
        }
    }

    @Override
    public Object parameters() {
        return offsets;
    }
}
