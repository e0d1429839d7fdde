package dev.vigil.recast;

import static dev.vigil.recast.Axes.across;

import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.recast4j.detour.MeshHeader;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.MoveAlongSurfaceResult;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.NavMeshQuery;
import org.recast4j.detour.Poly;
import org.recast4j.detour.PolyDetail;
import org.recast4j.detour.QueryFilter;
import org.recast4j.detour.RaycastHit;

/** Detour's local queries, with tolerances that follow from how the mesh was baked. Points are in the mesh's axes. */
final class Surface {
    final NavMesh mesh;
    final NavMeshQuery query;
    final GroundFilter filter;
    final List<MeshTile> tiles = new ArrayList<>();
    final Islands islands;
    final double radius;
    final double height;
    final double climb;
    /** The longest distance on the mesh, in a straight line. */
    final double span;
    /** A step that is too short to get round a wall. */
    final double stride;
    /** Points this close are the same, but for rounding to floats. */
    final double hair;

    private final Bounds bounds = new Bounds();
    /** How far the mesh may be from a point that touches a wall, even in a corner. */
    private final double margin;

    Surface(NavMesh mesh, QueryFilter gameFilter) {
        this.mesh = mesh;
        query = new NavMeshQuery(mesh);
        filter = new GroundFilter(gameFilter, null);
        for (int i = 0; i < mesh.getMaxTiles(); i++) {
            MeshTile tile = mesh.getTile(i);
            if (tile.data != null) {
                tiles.add(tile);
                bounds.add(Axes.vertex(tile.data.header.bmin, 0));
                bounds.add(Axes.vertex(tile.data.header.bmax, 0));
            }
        }
        if (tiles.isEmpty()) {
            throw new IllegalArgumentException("the navmesh has no tiles: add one first");
        }
        MeshHeader header = tiles.get(0).data.header;
        double cell = 1.0 / header.bvQuantFactor;
        if (!(header.walkableHeight > 0 && cell > 0 && Double.isFinite(cell))) {
            throw new IllegalArgumentException(
                    "the navmesh does not say how it was baked: set walkableHeight and cs in NavMeshDataCreateParams");
        }
        islands = new Islands(mesh, tiles, filter);
        radius = header.walkableRadius;
        height = header.walkableHeight;
        climb = Math.max(header.walkableClimb, cell);
        span = bounds.size().length();
        stride = Math.max(radius, cell);
        margin = 1.5 * (radius + 2 * cell);
        hair = Math.max(cell / 200, 4 * Math.ulp((float) Math.max(bounds.min.length(), bounds.max.length())));
    }

    /**
     * The place on the mesh that stands for a point: beside a wall that it touches, under it as it jumps, or over it if
     * it is sunk in a slope, as one at an offset from a body on that slope is.
     */
    @Nullable
    Spot under(Vec point) {
        return best(point, margin, height, at -> {
            double above = point.y - at.y;
            double aside = across(at, point);
            if (above < -climb) {
                return aside <= hair && above > climb - height ? -above / 2 : Double.NaN;
            }
            return aside <= margin && above < height ? aside + Math.abs(above) / 4 : Double.NaN;
        });
    }

    /** As {@link #under}, or else where a body that is falling will land. */
    @Nullable
    Spot footing(Vec point) {
        Spot spot = under(point);
        return spot != null
                ? spot
                : best(
                        point,
                        margin,
                        Math.abs(point.y - bounds.min.y),
                        at -> at.y <= point.y && across(at, point) <= margin ? at.distanceTo(point) : Double.NaN);
    }

    /** Ground straight above or below a point, on the floor that is nearest. */
    @Nullable
    Spot inLine(Vec point, double reach) {
        return best(point, hair, reach, at -> across(at, point) <= hair ? Math.abs(at.y - point.y) : Double.NaN);
    }

    /** As {@link #under}, or else the nearest ground however far it is. */
    @Nullable
    Spot nearest(Vec point) {
        Spot spot = under(point);
        if (spot != null || !point.isFinite()) {
            return spot;
        }
        Vec near = inRange(point);
        for (double reach = 2 * margin; reach < 8 * (span + margin); reach *= 2) {
            spot = best(near, reach, reach, near::distanceTo);
            if (spot != null) {
                // Something nearer may lie just outside the box that found this.
                double distance = spot.at().distanceTo(near);
                return distance <= reach ? spot : best(near, distance, distance, near::distanceTo);
            }
        }
        return null;
    }

    /** Brings a point that is very far away near enough for floats to tell places on the mesh apart. */
    Vec inRange(Vec point) {
        Vec edge = bounds.clamp(point);
        double distance = edge.distanceTo(point);
        return distance <= span ? point : Axes.between(edge, point, span / distance);
    }

    /** The closest point of the polygon in a box that scores lowest. A score of NaN rules one out. */
    private @Nullable Spot best(Vec point, double aside, double vertical, ToDoubleFunction<Vec> score) {
        if (!point.isFinite()) {
            return null;
        }
        // Detour visits every tile position in the box, on the mesh or not.
        Vec reach = new Vec(aside, vertical, aside);
        Vec low = bounds.clamp(new Vec().set(point).addScaled(reach, -1));
        Vec high = bounds.clamp(new Vec().set(point).addScaled(reach, 1));
        Vec half = new Vec(hair, climb, hair).addScaled(high, 0.5).addScaled(low, -0.5);
        List<Long> polygons = new ArrayList<>();
        query.queryPolygons(
                Axes.floats(Axes.between(low, high, 0.5)),
                Axes.floats(half),
                filter,
                (tile, poly, ref) -> polygons.add(ref));
        Spot best = null;
        double lowest = Double.POSITIVE_INFINITY;
        Vec near = inRange(point);
        for (long polygon : polygons) {
            Spot spot = on(polygon, near);
            double value = score.applyAsDouble(spot.at());
            if (value < lowest) {
                lowest = value;
                best = spot;
            }
        }
        return best;
    }

    /** The nearest point of a polygon as seen from above, at the height of the ground. */
    Spot on(long polygon, Vec point) {
        return new Spot(
                polygon,
                Axes.vertex(
                        query.closestPointOnPoly(polygon, Axes.floats(point))
                                .result
                                .getClosest(),
                        0));
    }

    /** A short step, which slides along walls. Over a long one, Detour would go round them. */
    Spot step(Spot from, Vec to) {
        Spot end = slide(from, to.x, to.z);
        if (across(end.at(), to) <= hair) {
            return end;
        }
        // Rounding can leave a point on a shared edge in neither polygon, and Detour then answers with some wall.
        Spot nudged = slide(from, to.x + hair / 2, to.z + hair / 7);
        for (long polygon : new long[] {from.polygon(), nudged.polygon()}) {
            Spot other = on(polygon, to);
            end = across(other.at(), to) < across(end.at(), to) ? other : end;
        }
        return end;
    }

    private Spot slide(Spot from, double x, double z) {
        float[] level = {(float) x, (float) from.at().y, (float) z};
        MoveAlongSurfaceResult moved = query.moveAlongSurface(from.polygon(), from.floats(), level, filter).result;
        List<Long> visited = moved.getVisited();
        return visited.isEmpty() ? from : on(visited.get(visited.size() - 1), Axes.vertex(moved.getResultPos(), 0));
    }

    /** Where a straight walk ends, or null if it meets a wall. One that grazes a corner may count as meeting it. */
    @Nullable
    Spot straight(Spot from, Vec to) {
        RaycastHit hit = query.raycast(from.polygon(), from.floats(), Axes.floats(to), filter, 0, 0).result;
        return hit.t < 1 || hit.path.isEmpty() ? null : on(hit.path.get(hit.path.size() - 1), to);
    }

    /** Moves a spot a little toward the middle of its polygon, since rays from an edge are unreliable. */
    Spot inward(Spot spot) {
        List<Vec> corners =
                corners(mesh.getTileByRef(spot.polygon()), mesh.getTileAndPolyByRef(spot.polygon()).result.second);
        Vec middle = new Vec();
        corners.forEach(corner -> middle.addScaled(corner, 1.0 / corners.size()));
        double share = Math.min(1, 20 * hair / across(spot.at(), middle));
        return on(spot.polygon(), Axes.between(spot.at(), middle, share));
    }

    /** Whether the ground in a polygon rises or dips between its corners. */
    boolean isUneven(long polygon) {
        var found = mesh.getTileAndPolyByRef(polygon).result;
        PolyDetail[] details = found.first.data.detailMeshes;
        return details != null && details[found.second.index].vertCount > 0;
    }

    static List<Vec> corners(MeshTile tile, Poly poly) {
        List<Vec> corners = new ArrayList<>();
        for (int i = 0; i < poly.vertCount; i++) {
            corners.add(Axes.vertex(tile.data.verts, poly.verts[i]));
        }
        return corners;
    }
}
