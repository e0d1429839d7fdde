package dev.vigil.libgdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.vigil.agent.AiWorld;

/**
 * Draws what a world's systems are doing, as lines in 2D or 3D. Call it between updates, on the rendering thread. It owns
 * nothing that needs disposing.
 */
public final class ShapeDebugRenderer {
    private final ShapeRenderer shapes;
    private final ShapePen pen;
    private final Vector3 point = new Vector3();
    private final Color fontColor = new Color();

    public ShapeDebugRenderer(ShapeRenderer shapes) {
        this.shapes = requireNonNull(shapes, "shapes must not be null");
        pen = new ShapePen(shapes);
    }

    /** Shows or hides a layer, such as {@code paths}. All are shown at first. */
    public ShapeDebugRenderer show(String layer, boolean shown) {
        if (shown) {
            pen.hidden.remove(layer);
        } else {
            pen.hidden.add(layer);
        }
        return this;
    }

    /**
     * Draws the shapes through a camera, and keeps the labels for {@link #renderLabels}. It begins and ends the shape
     * renderer itself, and sets its projection, its colour and the blend function.
     */
    public void render(AiWorld world, Camera camera) {
        boolean blended = Gdx.gl.glIsEnabled(GL20.GL_BLEND);
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeType.Line);
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFunc(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA);
        try {
            pen.start(world.space());
            world.draw(pen);
        } finally {
            shapes.end();
            if (!blended) {
                Gdx.gl.glDisable(GL20.GL_BLEND);
            }
        }
    }

    /**
     * Draws the labels of the last {@link #render}, since a shape renderer has no text. Those out of view are left out.
     *
     * @param batch already begun, with a projection in screen pixels from the bottom left
     * @param viewport the one whose camera drew the shapes
     */
    public void renderLabels(Batch batch, BitmapFont font, Viewport viewport) {
        fontColor.set(font.getColor());
        for (int i = 0; i < pen.labelCount; i++) {
            ShapePen.Label label = pen.labels.get(i);
            if (viewport.getCamera().frustum.pointInFrustum(label.at)) {
                viewport.project(point.set(label.at));
                font.setColor(label.color);
                font.draw(batch, label.text, point.x, point.y);
            }
        }
        font.setColor(fontColor);
    }
}
