package dev.vigil.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** A restore gives each actor back its own pawn, pose and behavior, or says that it could not. */
class RestoredIdentityTest {
    private static final Faction SIDE = Faction.of("side");
    private static final PoseAccess<float[]> FLOATS =
            PoseAccess.of((pawn, pose) -> pose.facing(pawn[0], pawn[1]), (pawn, pose) -> {
                pawn[0] = (float) pose.facing.x;
                pawn[1] = (float) pose.facing.y;
            });

    private final AiWorld world = AiWorld.builder(Space.XY).build();

    @Test
    void aFacingComesBackExactlyAsThePawnHadIt() {
        for (float[] facing : new float[][] {{30, 40}, {0.84421283f, 0.5360082f}, {0, 0}}) {
            float[] pawn = facing.clone();
            world.add(pawn, FLOATS, SIDE);
            long hash = world.hash();
            byte[] saved = world.save();
            pawn[0] = 9;
            world.restore(saved);
            assertThat(pawn).isEqualTo(facing);
            assertThat(world.hash()).isEqualTo(hash);
        }
    }

    @Test
    void anActorThatReusedAnIdIsNotMistakenForTheSavedOne() {
        world.add(5, "orc", PoseAccess.pushed(), SIDE);
        byte[] saved = world.save();
        world.actor(5).remove();
        AiActor bat = world.add(5, "bat", PoseAccess.pushed(), SIDE);

        assertThatThrownBy(() -> world.restore(saved)).hasMessageContaining("there is no pawn for actor 5");
        world.restore(saved, new RestoreOptions().pawns(PoseAccess.pushed(), id -> "orc"));
        assertThat(bat.isRemoved()).isTrue();
        assertThat(world.actor(5).pawn()).isEqualTo("orc");
    }

    @Test
    void aLevelThatWasBuiltAgainKeepsTheHandlesOfThePawnsItSupplies() {
        world.add(5, "orc", PoseAccess.pushed(), SIDE);
        byte[] saved = world.save();
        world.actor(5).remove();
        AiActor again = world.add(5, "new orc", PoseAccess.pushed(), SIDE);
        world.restore(saved, new RestoreOptions().pawns(PoseAccess.pushed(), id -> again.pawn()));
        assertThat(world.actor(5)).isSameAs(again);
    }

    @Test
    void aPoseThatCannotBePutBackIsReported() {
        world.add(new float[] {1, 0}, FLOATS, SIDE);
        RestoreOptions readOnly = new RestoreOptions().pawns(PoseAccess.readOnly((pawn, pose) -> {}), id -> "statue");
        assertThat(world.restore(world.save(), readOnly).notes())
                .singleElement()
                .asString()
                .contains("read-only");
    }

    @Test
    void aTransferIsRefusedIfTheBehaviorDoesNotFitTheOtherActor() {
        Behavior<Object> walk = new Behavior<>("walk") {
            @Override
            protected Task<Object> assemble(Assembly<Object> assembly) {
                assembly.requires(agent -> agent.actor().isMovable(), "a pose that can be written");
                return TaskContext::sleep;
            }
        };
        Agent<String> agent = world.add("walker", PoseAccess.pushed(), SIDE).possess(walk);
        ActorOf<String> statue = world.add("statue", PoseAccess.readOnly((pawn, pose) -> {}), SIDE);
        assertThatThrownBy(() -> agent.transferTo(statue)).hasMessageContaining("needs a pose that can be written");
        assertThat(agent.pawn()).isEqualTo("walker");
        assertThat(statue.agent()).isNull();
    }
}
