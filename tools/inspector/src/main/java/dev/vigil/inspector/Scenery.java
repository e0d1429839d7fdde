package dev.vigil.inspector;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the walls and their like in a block of their own, which is made again only when one of them has changed. */
final class Scenery extends Pen {
    private final AiWorld world;
    private final Map<String, Long> revisions = new HashMap<>();
    private final Map<String, List<Shape>> layers = new LinkedHashMap<>();
    private @Nullable Block block;
    private boolean stale;

    Scenery(AiWorld world) {
        super(world.space());
        this.world = world;
    }

    void notice(String layer, long revision) {
        Long known = revisions.put(layer, revision);
        stale |= known == null || known != revision;
    }

    boolean isStale() {
        return stale;
    }

    /** The block as it was last made; null if nothing draws scenery. */
    @Nullable
    Block block() {
        return block;
    }

    void refresh() {
        if (!stale) {
            return;
        }
        stale = false;
        try {
            world.draw(this);
        } finally {
            Block next = write();
            block = block != null && Arrays.equals(block.data, next.data) ? block : next;
            layers.clear();
            shapes = null;
        }
    }

    private Block write() {
        Texts texts = new Texts();
        List<Object> written = new ArrayList<>();
        layers.forEach((name, drawn) -> {
            List<Object> all = new ArrayList<>();
            drawn.forEach(shape -> all.add(shape.write(null, texts)));
            written.add(Json.object("name", name, "shapes", all));
        });
        return Block.of(Block.SCENERY, Json.object("texts", texts.all, "layers", written));
    }

    @Override
    public boolean layer(String name, @Nullable AiActor owner) {
        shapes = null;
        return false;
    }

    @Override
    public boolean scenery(String name, long revision) {
        shapes = layers.computeIfAbsent(name, unused -> new ArrayList<>());
        return true;
    }

    @Override
    int anchorAt(double x, double y) {
        return -1;
    }
}
