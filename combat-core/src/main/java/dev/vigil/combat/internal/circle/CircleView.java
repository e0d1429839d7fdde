package dev.vigil.combat.internal.circle;

import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Explanation;
import dev.vigil.agent.Space;
import dev.vigil.agent.Ticks;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.util.Text;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Circles in words and in lines. */
public final class CircleView {
    private static final String LAYER = "sectors";
    private static final int FREE = 0x9E9E9E80;
    private static final int HELD = 0x4CAF50FF;

    private CircleView() {}

    public static void explain(@Nullable SectorClaim claim, Explanation out) {
        if (claim != null && claim.formation != null) {
            out.line(describe(claim, claim.formation));
        }
    }

    private static String describe(SectorClaim claim, Formation formation) {
        long held = Arrays.stream(formation.holders).filter(Objects::nonNull).count();
        String place = claim.sector == null
                ? "waits outside, as no sector that it can reach is free,"
                : "sector " + claim.sector.inRing() + " of ring " + claim.sector.ring();
        return "circle around " + formation.target() + ": " + place + " since "
                + Text.seconds(Ticks.toSeconds(claim.since)) + "; " + held + " of " + formation.holders.length
                + " sectors held";
    }

    public static void draw(Formations formations, DebugDraw draw) {
        formations.open.toList().forEach(formation -> draw(formation, formations.layout, draw));
    }

    private static void draw(Formation formation, RingLayout layout, DebugDraw draw) {
        if (draw.layer(LAYER, formation.target()) && formation.target().isPlaced()) {
            drawRings(formation, layout, draw);
        }
        for (SectorClaim holder : formation.holders) {
            if (holder != null
                    && draw.layer(LAYER, holder.actor())
                    && formation.target().isPlaced()) {
                Vec place = holder.actor().world().space().point(holder.spot.u, holder.spot.v, 0, new Vec());
                place.addScaled(formation.target().position(new Vec()), 1);
                draw.circle(new Vec().set(place), layout.leastGap / 2, HELD);
                draw.line(holder.actor().position(new Vec()), place, HELD);
            }
        }
    }

    private static void drawRings(Formation formation, RingLayout layout, DebugDraw draw) {
        Space space = formation.target().world().space();
        Vec center = formation.target().position(new Vec());
        Vec from = new Vec();
        Vec to = new Vec();
        for (RingSpec ring : layout.rings) {
            draw.circle(from.set(center), ring.radius(), FREE);
        }
        for (RingLayout.Sector sector : layout.sectors) {
            RingSpec ring = layout.rings[sector.ring()];
            double edge = sector.angle() + Math.PI / ring.sectors();
            Vec direction = space.point(StrictMath.cos(edge), StrictMath.sin(edge), 0, new Vec());
            draw.line(
                    from.set(center).addScaled(direction, ring.radius() - layout.leastGap / 2),
                    to.set(center).addScaled(direction, ring.radius() + layout.leastGap / 2),
                    FREE);
        }
    }
}
