package dev.vigil.agent;

import dev.vigil.agent.internal.SpatialIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Answers "who is near this point?" from an index that is built when first needed in an update. */
final class Neighbours {
    private final SpatialIndex index = new SpatialIndex();
    private final List<AiActor> indexed = new ArrayList<>();
    private final Vec position = new Vec();
    private int[] found = new int[16];
    private boolean current;

    void invalidate() {
        current = false;
    }

    void find(AiWorld world, Vec center, double radius, List<AiActor> out) {
        Space space = world.space();
        if (!current) {
            rebuild(world, radius);
        }
        double u = space.u(center);
        double v = space.v(center);
        int count = 0;
        int spans = index.search(u - radius, v - radius, u + radius, v + radius);
        for (int span = 0; span < spans; span++) {
            for (int slot = index.spanStart(span); slot < index.spanEnd(span); slot++) {
                AiActor actor = indexed.get(index.item(slot));
                if (!actor.removed && space.distance(actor.position(position), center) <= radius) {
                    if (count == found.length) {
                        found = Arrays.copyOf(found, 2 * count);
                    }
                    found[count++] = index.item(slot);
                }
            }
        }
        Arrays.sort(found, 0, count);
        out.clear();
        for (int i = 0; i < count; i++) {
            out.add(indexed.get(found[i]));
        }
    }

    private void rebuild(AiWorld world, double cellSize) {
        index.clear();
        indexed.clear();
        List<AiActor> actors = world.actors.inOrder;
        for (int i = 0; i < actors.size(); i++) {
            AiActor actor = actors.get(i);
            if (actor.isPlaced()) {
                actor.position(position);
                index.add(world.space().u(position), world.space().v(position));
                indexed.add(actor);
            }
        }
        index.build(cellSize);
        current = world.updating;
    }
}
