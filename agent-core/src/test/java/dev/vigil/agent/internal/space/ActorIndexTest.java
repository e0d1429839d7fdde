package dev.vigil.agent.internal.space;

import static dev.vigil.agent.Behaviors.action;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Faction;
import dev.vigil.agent.Pose;
import dev.vigil.agent.PoseAccess;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import dev.vigil.agent.internal.spi.WorldInternals;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ActorIndexTest {
    private static final Faction RED = Faction.of("red");

    private final Random random = new Random(1);
    private final AiWorld world = AiWorld.builder(Space.XY).build();
    private final PoseTable poses = WorldInternals.of(world).poses();
    private final List<AiActor> cast = new ArrayList<>();
    private final SlotList found = new SlotList();
    private int reads;
    private int finds;

    private AiActor enter(double radius) {
        PoseAccess<Pose> access = PoseAccess.of(
                (pawn, out) -> {
                    reads++;
                    out.set(pawn);
                },
                Pose::set);
        AiActor actor = world.add(new Pose().at(60 * random.nextDouble(), 60 * random.nextDouble()), access, RED);
        poses.widen(poses.slotOf(actor), radius);
        cast.add(actor);
        return actor;
    }

    private double anyRadius() {
        return random.nextInt(4) == 0 ? 0 : random.nextInt(30) == 0 ? 15 : 0.2 + random.nextDouble();
    }

    private List<AiActor> foundActors() {
        found.sortByCreation(poses);
        List<AiActor> actors = new ArrayList<>();
        for (int i = 0; i < found.size(); i++) {
            actors.add(poses.actor(found.get(i)));
        }
        return actors;
    }

    private void compareWithBruteForce() {
        Vec center = new Vec(60 * random.nextDouble(), 60 * random.nextDouble());
        double reach = 1 + 3 * random.nextDouble();
        poses.index().findBodies(center.x, center.y, reach, 2, found);
        assertThat(foundActors())
                .isEqualTo(cast.stream()
                        .filter(actor -> {
                            double radius = poses.radius(poses.slotOf(actor));
                            return radius > 0
                                    && actor.isPlaced()
                                    && actor.position(new Vec()).distanceTo(center) <= reach + 2 * radius;
                        })
                        .toList());
        finds += found.size();
    }

    private void change() {
        AiActor actor = cast.get(random.nextInt(cast.size()));
        switch (random.nextInt(40)) {
            case 0 -> enter(anyRadius());
            case 1 -> {
                cast.remove(actor);
                actor.remove();
            }
            case 2 -> actor.setPose(new Pose().at(60 * random.nextDouble(), 60 * random.nextDouble()));
            case 3 -> poses.widen(poses.slotOf(actor), anyRadius());
            default -> {}
        }
    }

    @Test
    void itAgreesWithBruteForceAsTheGameMovesItsPawnsOverManyUpdates() {
        for (int i = 0; i < 300; i++) {
            enter(anyRadius());
        }
        world.add(RED).possess(action("search", context -> {
            for (int i = 0; i < 20; i++) {
                compareWithBruteForce();
                change();
            }
        }));
        for (int update = 0; update < 200; update++) {
            for (AiActor actor : cast) {
                ((Pose) actor.pawn()).position.addScaled(new Vec(actor.id() % 3 - 1.0, actor.id() % 5 - 2.0), 0.02);
            }
            world.update(0.02);
        }

        assertThat(finds).isGreaterThan(4000);
    }

    @Test
    void aSearchForBodiesReadsEachBodyOnceAndNobodyElse() {
        for (int i = 0; i < 30; i++) {
            enter(i < 10 ? 0.5 : 0);
        }
        world.add(RED).possess(action("search", context -> {
            poses.index().findBodies(0, 0, 100, 1, found);
            poses.index().findBodies(0, 0, 200, 1, found);
        }));

        world.update(0.02);
        world.update(0.02);

        assertThat(found.size()).isEqualTo(10);
        assertThat(reads).isEqualTo(20);
    }

    @Test
    void aSlotIsReusedOnlyOnceItsActorHasGoneAndStartsBlank() {
        AiActor first = enter(2);
        int slot = poses.slotOf(first);
        Vec last = first.position(new Vec());

        first.remove();
        AiActor second = world.add(RED);

        assertThat(poses.slotOf(first)).isEqualTo(PoseTable.NONE);
        assertThat(poses.slotOf(second)).isEqualTo(slot);
        assertThat(poses.radius(slot)).isZero();
        assertThat(second.position(new Vec())).isEqualTo(new Vec());
        assertThat(first.position(new Vec())).isEqualTo(last);
    }
}
