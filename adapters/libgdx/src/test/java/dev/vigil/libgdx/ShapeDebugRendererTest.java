package dev.vigil.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.DebugDraw;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ShapeDebugRendererTest {
    private record Line(Vector3 from, Vector3 to, int color) {}

    private final List<Line> lines = new ArrayList<>();
    private final ShapeRenderer shapes = new ShapeRenderer() {
        @Override
        public void line(float x, float y, float z, float x2, float y2, float z2, Color first, Color second) {
            super.line(x, y, z, x2, y2, z2, first, second);
            lines.add(new Line(new Vector3(x, y, z), new Vector3(x2, y2, z2), Color.rgba8888(first)));
        }
    };

    @BeforeAll
    static void start() {
        Headless.start();
    }

    private static AiWorld drawing(Space space, Consumer<DebugDraw> picture) {
        AiSystem system = new AiSystem("picture") {
            @Override
            protected void draw(DebugDraw draw) {
                picture.accept(draw);
            }
        };
        return AiWorld.builder(space).with(system).build();
    }

    @Test
    void aCircleLiesOnTheGroundOfItsSpace() {
        AiWorld world = drawing(Space.Y_UP, draw -> draw.circle(new Vec(1, 2, 3), 2, 0xFF00FFFF));
        new ShapeDebugRenderer(shapes).render(world, new OrthographicCamera());
        assertThat(lines).hasSize(32).allSatisfy(line -> {
            assertThat(line.to.y).isEqualTo(2);
            assertThat(line.to.dst(1, 2, 3)).isCloseTo(2, within(1e-5f));
            assertThat(line.color).isEqualTo(0xFF00FFFF);
        });
        assertThat(lines.get(31).to.dst(lines.get(0).from)).isLessThan(1e-5f);
        assertThat(shapes.isDrawing()).isFalse();
    }

    @Test
    void hiddenLayersAndLabelsOutOfViewAreLeftOut() {
        AiWorld world = drawing(Space.XY, draw -> {
            draw.line(new Vec(0, 0), new Vec(1, 2), 0x00FF00FF);
            draw.text(new Vec(2, 3), "near", 0xFF0000FF);
            draw.text(new Vec(20, 3), "far", 0xFF0000FF);
            draw.layer("paths", null);
            draw.line(new Vec(0, 0), new Vec(5, 5), 0x00FF00FF);
            draw.text(new Vec(1, 1), "hidden", 0xFF0000FF);
        });
        List<String> labels = new ArrayList<>();
        BitmapFont font = new BitmapFont() {
            @Override
            public GlyphLayout draw(Batch batch, CharSequence text, float x, float y) {
                labels.add(text + " " + Math.round(x) + " " + Math.round(y) + " " + getColor());
                return super.draw(batch, text, x, y);
            }
        };
        Batch batch = Headless.standIn(Batch.class);
        Viewport viewport = new FitViewport(10, 10);
        viewport.update(100, 100, true);

        ShapeDebugRenderer debug = new ShapeDebugRenderer(shapes).show("paths", false);
        debug.render(world, viewport.getCamera());
        debug.renderLabels(batch, font, viewport);

        assertThat(lines).containsExactly(new Line(new Vector3(), new Vector3(1, 2, 0), 0x00FF00FF));
        assertThat(labels).containsExactly("near 20 30 ff0000ff");
        assertThat(font.getColor()).isEqualTo(Color.WHITE);

        debug.show("paths", true).render(world, viewport.getCamera());
        debug.renderLabels(batch, font, viewport);
        assertThat(lines).hasSize(3);
        assertThat(labels).hasSize(3);
    }
}
