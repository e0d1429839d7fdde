package dev.vigil.inspector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is drawn in one layer for one owner. It is stored in the frame in which it keeps still, and so seldom. */
final class Sketch {
    private static final int WORLD = 0;
    private static final int MOVES = 1;
    private static final int TURNS = 2;

    /** The shapes at one time, with their owner's pose. */
    private record Take(List<Shape> shapes, @Nullable Stance owner) {
        @Nullable
        Stance frame(int mode) {
            return mode == WORLD || owner == null ? null : mode == MOVES ? owner.unturned() : owner;
        }

        boolean matches(Take other, int mode) {
            boolean same =
                    shapes.size() == other.shapes.size() && (mode == WORLD || (owner != null && other.owner != null));
            for (int i = 0; same && i < shapes.size(); i++) {
                same = shapes.get(i).matches(frame(mode), other.shapes.get(i), other.frame(mode));
            }
            return same;
        }
    }

    private static final Take BLANK = new Take(Collections.emptyList(), null);

    final String layer;
    final @Nullable Subject owner;
    boolean brief;
    /** What the present pass has drawn. */
    List<Shape> drawn = new ArrayList<>();

    private Take previous = BLANK;
    private Take stored = BLANK;
    private int mode;

    Sketch(String layer, @Nullable Subject owner) {
        this.layer = layer;
        this.owner = owner;
    }

    /** The new chunk knows nothing of it. */
    void begin() {
        stored = BLANK;
    }

    /** Ends a pass, and returns whether anything is still drawn. */
    boolean finish(Draft draft, @Nullable Stance stance) {
        Take now = drawn.isEmpty() ? BLANK : new Take(drawn, stance);
        if (!now.matches(stored, drawn.isEmpty() ? WORLD : mode)) {
            if (!now.matches(previous, mode)) {
                mode = now.matches(previous, TURNS) ? TURNS : now.matches(previous, MOVES) ? MOVES : WORLD;
            }
            List<Object> shapes = new ArrayList<>();
            for (Shape shape : now.shapes) {
                shapes.add(shape.write(now.frame(mode), draft.texts));
                draft.values += 4 + 2L * shape.spots.size();
            }
            draft.add(
                    draft.drawings, null, draft.texts.index(layer), owner == null ? null : owner.number, mode, shapes);
            stored = now;
        }
        previous = now;
        drawn = new ArrayList<>();
        return !now.shapes.isEmpty();
    }
}
