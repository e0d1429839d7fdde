package dev.vigil.agent;

import static dev.vigil.agent.Behaviors.idle;
import static dev.vigil.agent.Behaviors.named;
import static dev.vigil.agent.Behaviors.sequence;
import static dev.vigil.agent.Behaviors.waitUntil;
import static dev.vigil.agent.Conditions.hasTag;
import static dev.vigil.agent.Conditions.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.internal.run.AgentState;
import dev.vigil.agent.internal.world.World;
import org.junit.jupiter.api.Test;

class TagWakingTest {
    private static final GameTag WET = GameTag.of("wet");

    @Test
    void anAgentSleepsUntilATagThatItWatchesComesOrGoes() {
        AiWorld world = AiWorld.builder(Space.XY).build();
        Agent<AiActor> agent = world.add(Faction.of("cats"))
                .possess(sequence(
                        waitUntil(hasTag(WET)), named("drying", waitUntil(not(hasTag(WET)))), named("dry", idle())));
        world.update(1);
        assertThat(((World) world).run.schedule().thinks.get(((AgentState<?>) agent).position))
                .isEqualTo(Ticks.NEVER);
        assertThat(agent.explain()).contains("has tag wet").doesNotContain("$");

        agent.actor().addTag(WET.child("soaked"));
        world.update(1);
        assertThat(agent.isRunning("drying")).isTrue();

        agent.actor().removeTag(WET.child("soaked"));
        world.update(1);
        assertThat(agent.isRunning("dry")).isTrue();
    }
}
