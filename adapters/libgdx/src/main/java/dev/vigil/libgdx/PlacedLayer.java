package dev.vigil.libgdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.tiled.TiledMapImageLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import java.util.ArrayList;
import java.util.List;

/** A layer of tiles or objects, with the names and the offsets of the groups around it. Offsets are pixels, with Y up. */
record PlacedLayer(MapLayer layer, String path, double x, double y) {
    static List<PlacedLayer> allOf(MapLayers layers) {
        List<PlacedLayer> found = new ArrayList<>();
        collect(layers, "", 0, 0, found);
        return found;
    }

    private static void collect(MapLayers layers, String prefix, double x, double y, List<PlacedLayer> found) {
        for (int i = 0; i < layers.getCount(); i++) {
            MapLayer layer = layers.get(i);
            // The loader flips objects and rows, but leaves a layer's offset pointing down.
            PlacedLayer placed =
                    new PlacedLayer(layer, prefix + layer.getName(), x + layer.getOffsetX(), y - layer.getOffsetY());
            if (layer instanceof MapGroupLayer group) {
                collect(group.getLayers(), placed.path + "/", placed.x, placed.y, found);
            } else if (!(layer instanceof TiledMapImageLayer)) {
                found.add(placed);
            }
        }
    }

    boolean hasTiles() {
        return layer instanceof TiledMapTileLayer;
    }

    /** By its own name, a group's, or a path such as {@code cellar/walls}. */
    boolean answersTo(String name) {
        return ("/" + path + "/").contains("/" + name + "/");
    }
}
