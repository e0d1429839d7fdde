package dev.vigil.recast;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.recast4j.detour.Link;
import org.recast4j.detour.MeshTile;
import org.recast4j.detour.NavMesh;
import org.recast4j.detour.Poly;
import org.recast4j.detour.QueryFilter;

/** Which polygons are joined to which. Detour learns that there is no way only by searching all that it can reach. */
final class Islands {
    /** For each polygon that can be walked, the first polygon of its island. */
    private final Map<Long, Long> firsts = new HashMap<>();

    Islands(NavMesh mesh, List<MeshTile> tiles, QueryFilter filter) {
        for (MeshTile tile : tiles) {
            for (Poly poly : tile.data.polys) {
                flood(mesh, filter, mesh.getPolyRefBase(tile) | poly.index);
            }
        }
    }

    private void flood(NavMesh mesh, QueryFilter filter, long first) {
        Deque<Long> open = new ArrayDeque<>();
        open.add(first);
        while (!open.isEmpty()) {
            long polygon = open.remove();
            var found = mesh.getTileAndPolyByRef(polygon).result;
            MeshTile tile = found.first;
            if (firsts.containsKey(polygon) || !filter.passFilter(polygon, tile, found.second)) {
                continue;
            }
            firsts.put(polygon, first);
            for (int i = tile.polyLinks[found.second.index]; i != NavMesh.DT_NULL_LINK; ) {
                Link link = tile.links.get(i);
                if (link.ref != 0) {
                    open.add(link.ref);
                }
                i = link.next;
            }
        }
    }

    boolean joins(Spot a, Spot b) {
        Long first = firsts.get(a.polygon());
        return first != null && first.equals(firsts.get(b.polygon()));
    }
}
