package dev.vigil.benchmarks.sight;

import com.badlogic.gdx.ai.GdxAI;
import com.badlogic.gdx.ai.steer.Proximity;
import com.badlogic.gdx.ai.steer.Steerable;
import com.badlogic.gdx.ai.steer.SteerableAdapter;
import com.badlogic.gdx.ai.steer.proximities.FieldOfViewProximity;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * gdx-ai's {@code FieldOfViewProximity}, which has no memory. Its cone is only right at 180 degrees, so it gets that,
 * and its callback applies the exact one. It is given either everyone, or those in the cells under the cone.
 */
final class PeerWatchers extends Watchers {
    /** Enough that rounding to floats leaves nobody out. */
    private static final float RADIUS = (float) Walkers.RANGE + 0.001f;

    private final class Person extends SteerableAdapter<Vector2> implements Proximity.ProximityCallback<Vector2> {
        final int number;
        final Vector2 position = new Vector2();
        final FieldOfViewProximity<Vector2> view;

        Person(int number) {
            this.number = number;
            view = new FieldOfViewProximity<>(this, candidates, RADIUS, (float) Math.PI);
        }

        @Override
        public Vector2 getPosition() {
            return position;
        }

        /** The facing is at hand as a vector, which spares the peer a sine and a cosine. */
        @Override
        public Vector2 angleToVector(Vector2 out, float angle) {
            return out.set((float) walkers.facingX[number], (float) walkers.facingY[number]);
        }

        @Override
        public boolean reportNeighbor(Steerable<Vector2> neighbor) {
            int target = ((Person) neighbor).number;
            int seen = Walkers.inCone(
                    walkers.x[target] - walkers.x[number],
                    walkers.y[target] - walkers.y[number],
                    walkers.facingX[number],
                    walkers.facingY[number]);
            inSight += seen * pair(number, target);
            return seen == 1;
        }
    }

    private final Array<Person> candidates = new Array<>();
    private final Person[] people;
    private final @Nullable Cells grid;

    PeerWatchers(Walkers walkers, boolean fedByGrid) {
        super(walkers);
        grid = fedByGrid ? new Cells(walkers) : null;
        people = new Person[walkers.count];
        Arrays.setAll(people, Person::new);
        candidates.addAll(people);
    }

    @Override
    void look() {
        // A proximity searches again only when this clock has moved.
        GdxAI.getTimepiece().update(1);
        inSight = 0;
        for (Person person : people) {
            person.position.set((float) walkers.x[person.number], (float) walkers.y[person.number]);
        }
        if (grid != null) {
            grid.sort();
        }
        for (int i = 0; i < people.length; i++) {
            Person person = grid == null ? people[i] : feed(grid, grid.walker[i]);
            person.view.findNeighbors(person);
        }
    }

    private Person feed(Cells cells, int who) {
        candidates.size = 0;
        cells.aim(who, walkers.x[who], walkers.y[who], walkers.facingX[who], walkers.facingY[who]);
        for (int row = cells.top; row <= cells.bottom; row++) {
            for (int slot = cells.start(row), end = cells.end(row); slot < end; slot++) {
                candidates.add(people[cells.walker[slot]]);
            }
        }
        return people[who];
    }
}
