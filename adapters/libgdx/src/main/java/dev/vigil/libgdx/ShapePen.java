package dev.vigil.libgdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector3;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns Vigil's shapes into the lines of a shape renderer that has begun, and collects the labels. */
final class ShapePen implements DebugDraw {
    private static final int SIDES = 32;

    static final class Label {
        final Vector3 at = new Vector3();
        final Color color = new Color();
        String text = "";
    }

    final Set<String> hidden = new HashSet<>();
    /** Reused from frame to frame: only the first {@link #labelCount} are of this one. */
    final List<Label> labels = new ArrayList<>();

    int labelCount;

    private final ShapeRenderer shapes;
    private final Vec last = new Vec();
    private final Vec next = new Vec();
    private Space space = Space.XY;
    private boolean shown = true;

    ShapePen(ShapeRenderer shapes) {
        this.shapes = shapes;
    }

    void start(Space space) {
        this.space = space;
        labelCount = 0;
        shown = true;
    }

    @Override
    public boolean layer(String name, @Nullable AiActor owner) {
        shown = !hidden.contains(name);
        return shown;
    }

    @Override
    public void line(Vec from, Vec to, int color) {
        if (shown) {
            shapes.setColor(shapes.getColor().set(color));
            shapes.line((float) from.x, (float) from.y, (float) from.z, (float) to.x, (float) to.y, (float) to.z);
        }
    }

    /** The shape renderer's own circles always lie in the XY plane at Z = 0. */
    @Override
    public void circle(Vec center, double radius, int color) {
        double u = space.u(center);
        double v = space.v(center);
        double height = space.height(center);
        space.point(u + radius, v, height, last);
        for (int side = 1; side <= SIDES; side++) {
            double angle = 2 * Math.PI * side / SIDES;
            line(last, space.point(u + radius * Math.cos(angle), v + radius * Math.sin(angle), height, next), color);
            last.set(next);
        }
    }

    @Override
    public void text(Vec at, String text, int color) {
        if (!shown) {
            return;
        }
        if (labelCount == labels.size()) {
            labels.add(new Label());
        }
        Label label = labels.get(labelCount++);
        label.at.set((float) at.x, (float) at.y, (float) at.z);
        label.color.set(color);
        label.text = text;
    }
}
