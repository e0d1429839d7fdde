package dev.vigil.perception;

import static dev.vigil.perception.Stage.GUARDS;
import static dev.vigil.perception.Stage.HEROES;
import static dev.vigil.perception.Stage.move;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.ActorOf;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behavior;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Occlusion;
import dev.vigil.agent.RestoreOptions;
import dev.vigil.agent.Space;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A large cast that all see and hear each other leaves, but for a few. */
class EmptiedRoomTest {
    private static final int CAST = 400;
    private static final int SURVIVORS = 12;
    private static final Behavior<Object> IDLE = Behaviors.idle();

    private final Random random = new Random(1);

    private static AiWorld room(boolean atThinkRate) {
        return AiWorld.builder(Space.XY)
                .with(Perception.in(Occlusion.NONE).sightAtThinkRate(atThinkRate))
                .build();
    }

    private void fill(AiWorld world) {
        for (int i = 0; i < CAST; i++) {
            ActorOf<AiActor> actor = world.add(i % 2 == 0 ? GUARDS : HEROES);
            move(actor, 10 * random.nextDouble(), 10 * random.nextDouble());
            actor.possess(
                    IDLE,
                    Sight.range(8).fovDegrees(360).forgetAfter(1).detectingEveryone(),
                    Hearing.range(20).forgetAfter(1));
        }
        for (int i = 0; i < 3; i++) {
            stir(random.nextLong(), world);
        }
    }

    private static void stir(long seed, AiWorld world) {
        Random dice = new Random(seed);
        AiActor actor = world.actors().get(dice.nextInt(SURVIVORS));
        move(actor, 10 * dice.nextDouble(), 10 * dice.nextDouble());
        world.system(Perception.class).emit(Stage.STEP, actor);
        world.update(0.1);
    }

    private static void empty(AiWorld world) {
        List.copyOf(world.actors().subList(SURVIVORS, CAST)).forEach(AiActor::remove);
    }

    private static long heapInUse() {
        // The serial collector leaves some dead objects in place, in all but every fourth full collection.
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(
                    least,
                    Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        }
        return least;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theHeapIsGivenBack(boolean atThinkRate) {
        AiWorld world = room(atThinkRate);
        long before = heapInUse();
        fill(world);
        long taken = heapInUse() - before;
        empty(world);
        world.update(0.1);

        assertThat(heapInUse() - before).isLessThan(taken / 4);
        // This use keeps the world alive until the heap has been measured.
        assertThat(world.actors()).hasSize(SURVIVORS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thoseWhoStayGoOnAsInAWorldThatNeverHeldTheRest(boolean atThinkRate) {
        AiWorld world = room(atThinkRate);
        fill(world);
        empty(world);
        AiWorld small = room(atThinkRate);
        small.restore(world.save(), new RestoreOptions().behaviors(IDLE));

        for (int update = 0; update < 20; update++) {
            stir(update, world);
            stir(update, small);
            assertThat(world.hash()).isEqualTo(small.hash());
        }
        assertThat(Memory.of(world.actors().get(0).agent()).count(Recall.PERCEIVED))
                .isPositive();
    }
}
