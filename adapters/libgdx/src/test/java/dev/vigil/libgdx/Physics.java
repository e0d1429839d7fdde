package dev.vigil.libgdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.ChainShape;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.vigil.agent.AiWorld;

/** A Box2D world seen from above. */
final class Physics {
    static final float STEP = 1 / 60f;

    static {
        GdxNativesLoader.load();
    }

    final World world = new World(new Vector2(), true);

    Body ball(float x, float y) {
        CircleShape shape = new CircleShape();
        shape.setRadius(0.3f);
        return body(BodyType.DynamicBody, x, y, shape);
    }

    Body wall(float x, float y, float width, float height) {
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(width / 2, height / 2);
        return body(BodyType.StaticBody, x + width / 2, y + height / 2, shape);
    }

    Body chain(float... vertices) {
        ChainShape shape = new ChainShape();
        shape.createChain(vertices);
        return body(BodyType.StaticBody, 0, 0, shape);
    }

    private Body body(BodyType type, float x, float y, Shape shape) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.position.set(x, y);
        Body body = world.createBody(definition);
        body.createFixture(shape, 1);
        shape.dispose();
        return body;
    }

    void run(AiWorld ai, double seconds) {
        for (long i = Math.round(seconds / STEP); i > 0; i--) {
            ai.update(STEP);
            world.step(STEP, 6, 2);
        }
    }
}
