package dev.vigil.recast;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.Poly;
import org.recast4j.detour.QueryFilter;

/**
 * The game's filter, less the off-mesh connections, which no mover can walk.
 *
 * @param passed collects the polygons that a search meets, which Detour does not report
 */
record GroundFilter(QueryFilter game, @Nullable Set<Long> passed) implements QueryFilter {
    @Override
    public boolean passFilter(long ref, MeshTile tile, Poly poly) {
        boolean passes = poly.getType() == Poly.DT_POLYTYPE_GROUND && game.passFilter(ref, tile, poly);
        if (passes && passed != null) {
            passed.add(ref);
        }
        return passes;
    }

    @Override
    public float getCost(
            float[] from,
            float[] to,
            long lastRef,
            MeshTile lastTile,
            Poly last,
            long ref,
            MeshTile tile,
            Poly poly,
            long nextRef,
            MeshTile nextTile,
            Poly next) {
        return game.getCost(from, to, lastRef, lastTile, last, ref, tile, poly, nextRef, nextTile, next);
    }
}
