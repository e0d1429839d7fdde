package dev.vigil.query;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Agent;
import dev.vigil.agent.AiActor;
import dev.vigil.agent.AiSystem;
import dev.vigil.agent.AiWorld;
import dev.vigil.agent.Behaviors;
import dev.vigil.agent.Space;
import dev.vigil.agent.Vec;
import org.junit.jupiter.api.Test;

class RestoredClaimTest {
    @Test
    void anAgentThatIsReleasedDuringARestoreLeavesNoClaim() {
        Queries queries = Queries.create();
        AiWorld world = AiWorld.builder(Space.XY)
                .with(new AiSystem("installed first") {})
                .with(queries)
                .build();
        AiActor first = world.add(Stage.US);
        AiActor second = world.add(Stage.US);
        // A restore starts the animation again.
        first.as(AiActor.class).possess(Behaviors.play("dismiss", (pawn, handle) -> dismiss(second), pawn -> {}));
        world.update(0.1);
        Agent<AiActor> claimant = second.as(AiActor.class)
                .possess(Stage.along(1).claiming(1).into(Stage.SPOT).every(1));
        world.update(0.1);
        assertThat(queries.claimant(new Vec(1, 0))).isSameAs(claimant);

        world.restore(world.save());

        assertThat(claimant.isActive()).isFalse();
        assertThat(queries.claimant(new Vec(1, 0))).isNull();
    }

    private static void dismiss(AiActor actor) {
        if (actor.agent() != null) {
            actor.agent().release();
        }
    }
}
