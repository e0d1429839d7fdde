package dev.vigil.inspector;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records the world's debug drawing: all of it at a sample, and in between what is brief or belongs to a traced agent. */
final class Sketchbook extends Pen {
    private record Page(String layer, @Nullable Subject owner) {}

    private record Place(double x, double y) {}

    final Scenery scenery;

    private final AiWorld world;
    private final Cast cast;
    private final Map<Page, Sketch> sketches = new LinkedHashMap<>();
    private final Map<Place, Subject> standing = new HashMap<>();

    // The present pass.
    private boolean everything;
    /** What is brief stays where it happened. */
    private boolean anchors;

    private @Nullable Subject owner;
    private @Nullable Stance ownerStance;

    Sketchbook(AiWorld world, Cast cast) {
        super(world.space());
        this.world = world;
        this.cast = cast;
        scenery = new Scenery(world);
    }

    void begin() {
        sketches.values().removeIf(sketch -> sketch.owner != null && cast.find(sketch.owner.actor) != sketch.owner);
        sketches.values().forEach(Sketch::begin);
    }

    /** Tells it where an actor is, for the pass to come. */
    void place(Subject subject, Stance stance) {
        standing.putIfAbsent(new Place(stance.x(), stance.y()), subject);
    }

    /** What was drawn before a system threw is kept. */
    void draw(Draft draft, boolean sample) {
        everything = sample;
        try {
            world.draw(this);
        } finally {
            shapes = null;
            standing.clear();
            sketches.values()
                    .removeIf(sketch -> (wants(sketch.owner, sketch.brief) || !sketch.drawn.isEmpty())
                            && !sketch.finish(
                                    draft,
                                    sketch.owner == null || sketch.drawn.isEmpty() ? null : sketch.owner.stance()));
        }
    }

    private boolean wants(@Nullable Subject subject, boolean brief) {
        return everything || brief || (subject != null && (subject.traced || subject.actor.isRemoved()));
    }

    @Override
    public boolean layer(String name, @Nullable AiActor actor) {
        return open(name, actor, false);
    }

    @Override
    public boolean briefLayer(String name, @Nullable AiActor actor) {
        return open(name, actor, true);
    }

    @Override
    public boolean scenery(String name, long revision) {
        shapes = null;
        scenery.notice(name, revision);
        return false;
    }

    private boolean open(String name, @Nullable AiActor actor, boolean brief) {
        owner = actor == null ? null : cast.find(actor);
        shapes = null;
        // Another agent's noise or strike is part of a chosen agent's story.
        if (!wants(owner, brief) || (actor != null && !brief && cast.leavesOut(actor))) {
            return false;
        }
        ownerStance = owner == null ? null : owner.stance();
        Sketch sketch = sketches.computeIfAbsent(new Page(name, owner), page -> new Sketch(page.layer, page.owner));
        sketch.brief = brief;
        shapes = sketch.drawn;
        anchors = !brief;
        return true;
    }

    @Override
    int anchorAt(double x, double y) {
        if (!anchors) {
            return -1;
        }
        if (owner != null && ownerStance != null && ownerStance.x() == x && ownerStance.y() == y) {
            return owner.number;
        }
        Subject there = standing.get(new Place(x, y));
        return there == null ? -1 : there.number;
    }
}
