package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.action;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Searches keep their index while actors come, go and move between them, and must still miss nobody. */
class FindActorsTest extends KernelFixture {
    private final Random random = new Random(2);
    private final List<AiActor> cast = new ArrayList<>();
    private int searches;
    private int finds;

    private Vec anywhere() {
        return world.space().point(40 * random.nextDouble(), 40 * random.nextDouble(), random.nextInt(3), new Vec());
    }

    private void put(AiActor actor, Vec position) {
        Pose pose = new Pose();
        pose.position.set(position);
        actor.setPose(pose);
    }

    private void enter() {
        AiActor actor = world.add(RED);
        put(actor, anywhere());
        cast.add(actor);
    }

    private void change() {
        AiActor actor = cast.get(random.nextInt(cast.size()));
        switch (random.nextInt(12)) {
            case 0 -> enter();
            case 1 -> {
                cast.remove(actor);
                actor.remove();
            }
            case 2 -> put(actor, anywhere());
            default -> {
                Vec step = world.space().point(random.nextGaussian(), random.nextGaussian(), 0, new Vec());
                put(actor, actor.position(new Vec()).addScaled(step, 0.3));
            }
        }
    }

    private void search(double radius) {
        Vec center = anywhere();
        List<AiActor> found = new ArrayList<>();
        world.findActors(center, radius, found);
        assertThat(found)
                .isEqualTo(world.actors().stream()
                        .filter(actor ->
                                actor.isPlaced() && actor.position(new Vec()).distanceTo(center) <= radius)
                        .toList());
        searches++;
        finds += found.size();
    }

    @ParameterizedTest
    @EnumSource(Space.class)
    void itAgreesWithBruteForceWhileTheCastChangesWithinAnUpdate(Space space) {
        use(AiWorld.builder(space));
        for (int i = 0; i < 200; i++) {
            enter();
        }
        test.spawn(action("search", context -> {
            // In every other update the searches are of more sizes than there are indexes.
            boolean mixed = random.nextBoolean();
            for (int i = 0; i < 200; i++) {
                search(mixed ? Math.scalb(1.5, random.nextInt(30) - 22) : 2 + random.nextInt(2));
                change();
            }
        }));
        test.step(10);

        assertThat(searches).isEqualTo(2000);
        assertThat(finds).isGreaterThan(searches);
    }
}
