package dev.vigil.libgdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef.BodyType;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.physics.box2d.QueryCallback;
import com.badlogic.gdx.physics.box2d.RayCastCallback;
import com.badlogic.gdx.physics.box2d.World;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.Sightline;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Line of sight by Box2D rays, in a world of {@link Space#XY} with Box2D's units. Every fixture blocks, except sensors and
 * those of the viewer and the target. A point inside a blocking fixture neither sees nor is seen. Use it on the thread
 * that steps the physics.
 */
public final class Box2dOcclusion implements Occlusion {
    /** Box2D aborts the process on a ray whose squared length is 0 as a float. This keeps well clear of that. */
    private static final float LEAST_SQUARED_LENGTH = 1e-12f;

    private static final float END_RAY = 0;
    private static final float SKIP_FIXTURE = -1;

    private final World physics;
    private final Vector2 from = new Vector2();
    private final Vector2 to = new Vector2();
    private final Vec place = new Vec();
    private final QueryCallback atStart = fixture -> !(fixture.testPoint(from) && settles(fixture));
    private final RayCastCallback onRay = (fixture, point, normal, share) -> settles(fixture) ? END_RAY : SKIP_FIXTURE;

    private Predicate<Fixture> filter = fixture -> true;
    private BiPredicate<Body, AiActor> ownership = this::isOwnBody;
    private boolean sensorsBlock;

    private @Nullable AiActor viewer;
    private @Nullable AiActor target;
    private @Nullable Throwable failure;
    private boolean blocked;

    private Box2dOcclusion(World physics) {
        this.physics = physics;
    }

    /** Sight among the fixtures of a Box2D world, as they are when each question is asked. */
    public static Box2dOcclusion in(World physics) {
        return new Box2dOcclusion(requireNonNull(physics, "physics must not be null"));
    }

    /**
     * Lets only the fixtures that pass a test block, such as those of a category. With several tests, a fixture must pass
     * all. A test runs inside a Box2D query, so it must not change the physics or query it.
     */
    public Box2dOcclusion only(Predicate<Fixture> test) {
        filter = filter.and(requireNonNull(test, "test must not be null"));
        return this;
    }

    /** Lets sensors block too, as for smoke. Choose which with {@link #only}. */
    public Box2dOcclusion includingSensors() {
        sensorsBlock = true;
        return this;
    }

    /**
     * Replaces the rule for which bodies are an actor's own, as for a pawn of several bodies. By default they are: the pawn
     * itself, any whose user data is the pawn, and any that is not static and has its origin exactly at the actor's
     * position. So the poses of {@link Box2dPoses} need nothing more, unless the body is static.
     */
    public Box2dOcclusion ownership(BiPredicate<Body, AiActor> isOwn) {
        ownership = requireNonNull(isOwn, "isOwn must not be null");
        return this;
    }

    @Override
    public boolean fits(Space space) {
        return space == Space.XY;
    }

    /** A line that floats cannot hold, because it is too long or not finite, is blocked. */
    @Override
    public boolean blocks(Sightline line) {
        VectorPoses.copy(line.from(), from);
        VectorPoses.copy(line.to(), to);
        float squaredLength = from.dst2(to);
        if (!Float.isFinite(squaredLength)) {
            return true;
        }
        viewer = line.viewer();
        target = line.target();
        blocked = false;
        if (squaredLength >= LEAST_SQUARED_LENGTH) {
            physics.rayCast(onRay, from, to);
        }
        if (!blocked) {
            // A ray misses the fixtures that it starts in.
            physics.QueryAABB(atStart, from.x, from.y, from.x, from.y);
        }
        viewer = null;
        target = null;
        throwAnyFailure();
        return blocked;
    }

    /** Whether the question is answered. What the game's code throws is held back until the native call has returned. */
    private boolean settles(Fixture fixture) {
        try {
            blocked = (sensorsBlock || !fixture.isSensor())
                    && filter.test(fixture)
                    && !belongsTo(fixture, viewer)
                    && !belongsTo(fixture, target);
        } catch (RuntimeException | Error thrown) {
            failure = thrown;
            blocked = true;
        }
        return blocked;
    }

    private void throwAnyFailure() {
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
    }

    private boolean belongsTo(Fixture fixture, @Nullable AiActor actor) {
        return actor != null && ownership.test(fixture.getBody(), actor);
    }

    private boolean isOwnBody(Body body, AiActor actor) {
        Object pawn = actor.pawn();
        if (pawn == body || pawn == body.getUserData()) {
            return true;
        }
        if (body.getType() == BodyType.StaticBody || actor.isRemoved()) {
            return false;
        }
        actor.position(place);
        Vector2 origin = body.getPosition();
        return origin.x == (float) place.x && origin.y == (float) place.y;
    }
}
