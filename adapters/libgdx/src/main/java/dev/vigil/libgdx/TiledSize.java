package dev.vigil.libgdx;

import com.badlogic.gdx.maps.MapProperties;

/** The size of an orthogonal map in tiles, and of its tiles in pixels. */
record TiledSize(int columns, int rows, int tileWidth, int tileHeight) {
    static TiledSize of(MapProperties map) {
        Object orientation = map.get("orientation");
        if (orientation != null && !orientation.equals("orthogonal")) {
            throw new IllegalArgumentException(
                    "the map is " + orientation + ", but a grid needs an orthogonal one: build it with GridMap.of");
        }
        return new TiledSize(side(map, "width"), side(map, "height"), side(map, "tilewidth"), side(map, "tileheight"));
    }

    private static int side(MapProperties map, String name) {
        if (map.get(name) instanceof Integer value && value > 0) {
            return value;
        }
        throw new IllegalArgumentException("the map's property \"" + name
                + "\" must be a positive Integer, as a loader sets it, but is " + map.get(name));
    }

    /** In pixels. */
    double height() {
        return (double) rows * tileHeight;
    }
}
